#include "gui/paper/field_access.h"

#include <QAccessibleWidget>

#include "gui/paper/field_view.h"
#include "gui/play/speech.h"
#include "play/field_wording.h"

namespace seabattle::gui {
namespace {

class CellAccess : public QAccessibleInterface {
 public:
  CellAccess(FieldView& field, general::Cell cell) : field_(field), cell_(cell) {}

  bool isValid() const override { return true; }
  QObject* object() const override { return nullptr; }
  QWindow* window() const override { return parent()->window(); }
  QAccessibleInterface* parent() const override {
    return QAccessible::queryAccessibleInterface(&field_);
  }
  QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
  QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
  int childCount() const override { return 0; }
  int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
  QAccessible::Role role() const override { return QAccessible::Cell; }
  QRect rect() const override {
    return field_.box_of(cell_).translated(field_.mapToGlobal(QPoint()));
  }
  void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

  QString text(QAccessible::Text kind) const override {
    if (kind == QAccessible::Name)
      return say(play::describe(field_.state(), cell_), field_.state().labels);
    return kind == QAccessible::Description && field_.aim() == cell_
               ? field_.accessibleDescription()
               : QString();
  }

  QAccessible::State state() const override {
    QAccessible::State state;
    state.focusable = true;
    state.focused = field_.hasFocus() && field_.aim() == cell_;
    state.invisible = !field_.isVisible();
    return state;
  }

 private:
  FieldView& field_;
  general::Cell cell_;
};

class FieldAccess : public QAccessibleWidget {
 public:
  explicit FieldAccess(FieldView& field)
      : QAccessibleWidget(&field, QAccessible::Grouping), field_(field) {
    // Those of the largest board, since a field may show one board after another.
    for (int index = 0; index < general::Cell::kCount; ++index) {
      const general::Cell cell = general::Cell::from_index(index);
      cells_[cell] = QAccessible::registerAccessibleInterface(new CellAccess(field, cell));
    }
  }
  FieldAccess(const FieldAccess&) = delete;
  FieldAccess& operator=(const FieldAccess&) = delete;
  ~FieldAccess() override {
    for (const QAccessible::Id id : cells_) QAccessible::deleteAccessibleInterface(id);
  }

  int childCount() const override { return rules().cell_count(); }

  QAccessibleInterface* child(int index) const override {
    if (index < 0 || index >= childCount()) return nullptr;
    return QAccessible::accessibleInterface(cells_[rules().cell_at(index)]);
  }

  int indexOfChild(const QAccessibleInterface* wanted) const override {
    for (int index = 0; index < childCount(); ++index) {
      if (child(index) == wanted) return index;
    }
    return -1;
  }

  QAccessibleInterface* childAt(int x, int y) const override {
    const std::optional<general::Cell> cell = field_.cell_at(field_.mapFromGlobal(QPointF(x, y)));
    return cell ? child(rules().number_of(*cell)) : nullptr;
  }

  QAccessibleInterface* focusChild() const override {
    return field_.hasFocus() ? child(rules().number_of(field_.aim())) : nullptr;
  }

  QString text(QAccessible::Text kind) const override {
    return kind == QAccessible::Description ? say(play::ships_left(field_.state()))
                                            : QAccessibleWidget::text(kind);
  }

 private:
  const RuleSet& rules() const { return field_.state().rules(); }

  FieldView& field_;
  general::PerCell<QAccessible::Id> cells_;
};

QAccessibleInterface* access_to(const QString& /*class_name*/, QObject* object) {
  auto* field = qobject_cast<FieldView*>(object);
  return field != nullptr ? new FieldAccess(*field) : nullptr;
}

QAccessibleInterface* aimed_cell(FieldView& field) {
  const int aim = field.state().rules().number_of(field.aim());
  return QAccessible::queryAccessibleInterface(&field)->child(aim);
}

void notify_of_aim(FieldView& field, QAccessible::Event what) {
  if (!QAccessible::isActive()) return;
  QAccessibleEvent event(aimed_cell(field), what);
  QAccessible::updateAccessibility(&event);
}

}  // namespace

void make_fields_accessible() { QAccessible::installFactory(access_to); }

void announce_aim(FieldView& field) {
  if (!field.accessibleDescription().isEmpty()) field.setAccessibleDescription({});
  notify_of_aim(field, QAccessible::Focus);
}

void announce_aim_again(FieldView& field) {
  if (!QAccessible::isActive() || !field.hasFocus()) return;
  tell_screen_reader(*field.window(), aimed_cell(field)->text(QAccessible::Name));
}

void tell_screen_reader(const QWidget& window, const QString& news) {
  QWidget* focus = window.focusWidget();
  if (focus == nullptr) return;
  focus->setAccessibleDescription(news);
  if (auto* field = qobject_cast<FieldView*>(focus))
    notify_of_aim(*field, QAccessible::DescriptionChanged);
}

}  // namespace seabattle::gui
