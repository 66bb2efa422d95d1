#include "gui/game_page.h"

#include <QKeyEvent>
#include <algorithm>
#include <utility>

#include "gui/wording.h"

namespace seabattle::gui {
namespace {

std::optional<QPoint> arrow_step(const QKeyEvent& event) {
  switch (event.key()) {
    case Qt::Key_Left: return QPoint(-1, 0);
    case Qt::Key_Right: return QPoint(1, 0);
    case Qt::Key_Up: return QPoint(0, -1);
    case Qt::Key_Down: return QPoint(0, 1);
    default: return std::nullopt;
  }
}

/// A held key must not place or fire again.
bool is_enter(const QKeyEvent& event) {
  return (event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter) && !event.isAutoRepeat();
}

/// Under a layout with no Latin letters, the key in R's place counts.
bool is_letter_r(const QKeyEvent& event) {
  constexpr quint32 kScanCode = 27;  // On X11 and Wayland.
  const bool foreign = event.key() > Qt::Key_ydiaeresis && event.key() < Qt::Key_Escape;
  return event.key() == Qt::Key_R || event.key() == u'К' ||
         (foreign && event.nativeScanCode() == kScanCode);
}

}  // namespace

GamePage::GamePage(QWidget* parent)
    : Paper(parent),
      headline_(put_label("headline", {1, 0.3, 24, 1.4}, 0.9)),
      remark_(put_label("remark", {0.5, 1.6, 25, 1.3}, 0.52)),
      enemy_title_(put_label("enemy_title", {14, 3, 12, 1}, 0.55)),
      keys_(put_label("keys", {0.5, 16.3, 25, 1.4}, 0.46)),
      own_(put(new FieldView, {0, 4, FieldView::kColumns, FieldView::kRows})),
      enemy_(put(new FieldView, {14, 4, FieldView::kColumns, FieldView::kRows})),
      leave_(put(new QPushButton(tr("New game")), {9.5, 16.4, 7, 1.25})) {
  put_label("own_title", {0, 3, 12, 1}, 0.55)->setText(tr("Your fleet"));
  enemy_title_->setWordWrap(false);
  set_tone(keys_, "quiet");
  own_->setObjectName(QStringLiteral("own_field"));
  own_->setAccessibleName(tr("Your fleet"));
  enemy_->setObjectName(QStringLiteral("enemy_field"));
  enemy_->setAccessibleName(tr("Enemy fleet"));
  leave_->setObjectName(QStringLiteral("new_game"));
  setFocusPolicy(Qt::StrongFocus);

  connect(leave_, &QPushButton::clicked, this, &GamePage::leave_requested);
  connect(own_, &FieldView::hovered, this, [this](Cell cell) {
    if (session_) session_->edit([cell](FleetDraft& draft) { draft.move_to(cell); });
  });
  connect(own_, &FieldView::pressed, this, &GamePage::press_own_field);
  connect(enemy_, &FieldView::hovered, this, &GamePage::aim_at);
  connect(enemy_, &FieldView::pressed, this, [this](Cell cell, Qt::MouseButton button) {
    aim_at(cell);
    if (session_ && button == Qt::LeftButton) session_->fire(cell);
  });
}

void GamePage::show_session(Session& session) {
  if (std::exchange(session_, &session) != &session) aim_ = Cell();
  headline_->setText(Wording::headline(session));
  remark_->setText(Wording::remark(session));
  keys_->setText(Wording::keys(session));
  constexpr int kLongestTitle = 24;
  const QString opponent = Wording::opponent(session);
  enemy_title_->setText(opponent.size() > kLongestTitle ? opponent.left(kLongestTitle - 1) + u'…'
                                                        : opponent);
  own_->show_state(own_field(session));
  enemy_->show_state(enemy_field(session));
  aim_at(aim_);

  const bool finished = session.stage() == Session::Stage::finished;
  set_tone(remark_, finished && session.player().record().reason != Reason::sunk ? "alarm" : "");
  leave_->setVisible(finished);
  if (std::exchange(shown_stage_, session.stage()) != session.stage()) setFocus();
}

void GamePage::keyPressEvent(QKeyEvent* event) {
  const bool placing = session_ && session_->stage() == Session::Stage::placing;
  if (!session_ || !(placing ? place_by_key(*event) : shoot_by_key(*event))) {
    Paper::keyPressEvent(event);
  }
}

void GamePage::press_own_field(Cell cell, Qt::MouseButton button) {
  // A random fleet waits for Enter, so that a stray click cannot commit it.
  if (!session_ || !session_->draft().in_hand()) return;
  session_->edit([&](FleetDraft& draft) {
    if (button == Qt::RightButton) draft.turn();
    draft.move_to(cell);
  });
  if (button == Qt::LeftButton) session_->confirm();
}

bool GamePage::place_by_key(const QKeyEvent& event) {
  if (const std::optional<QPoint> step = arrow_step(event)) {
    session_->edit([&](FleetDraft& draft) { draft.move_by(step->x(), step->y()); });
  } else if (event.key() == Qt::Key_Space) {
    session_->edit(&FleetDraft::turn);
  } else if (is_enter(event)) {
    session_->confirm();
  } else if (event.key() == Qt::Key_Backspace || event.matches(QKeySequence::Undo)) {
    session_->edit(&FleetDraft::undo);
  } else if (is_letter_r(event)) {
    session_->shuffle();
  } else {
    return false;
  }
  return true;
}

bool GamePage::shoot_by_key(const QKeyEvent& event) {
  if (const std::optional<QPoint> step = arrow_step(event)) {
    aim_at({std::clamp(aim_.column() + step->x(), 0, kBoardSize - 1),
            std::clamp(aim_.row() + step->y(), 0, kBoardSize - 1)});
  } else if (is_enter(event)) {
    session_->fire(aim_);
  } else {
    return false;
  }
  return true;
}

void GamePage::aim_at(Cell cell) {
  aim_ = cell;
  enemy_->show_aim(enemy_->state().in_play ? std::optional(cell) : std::nullopt);
}

}  // namespace seabattle::gui
