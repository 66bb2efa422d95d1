#include "gui/pages/adviser_page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <algorithm>

#include "gui/pages/rules_dialog.h"
#include "gui/paper/field_access.h"
#include "gui/play/speech.h"
#include "gui/system/keys.h"
#include "play/adviser_wording.h"
#include "play/field_wording.h"

namespace seabattle::gui {
namespace {

/// Left to itself, the line would break at the dash inside a ship.
QString in_two_lines(const QString& ships) {
  const QString comma = QStringLiteral(", ");
  const qsizetype count = ships.count(comma) + 1;
  if (count <= 5) return ships;
  // The long ships come first, and have the longer names.
  const qsizetype first = (count - 1) / 2;
  return ships.section(comma, 0, first - 1) + QStringLiteral(",\n") + ships.section(comma, first);
}

}  // namespace

AdviserPage::AdviserPage(WindowModel& model)
    : Paper(true),
      model_(model),
      advice_(put(new Caption("advice"), {0.5, 0.05, 23, 1.8}, 1.35)),
      remark_(put(new Caption("advice_remark"), {0.5, 1.75, 23, 1.45}, 0.72)),
      ships_(put(new Caption("ships", Caption::Tone::quiet), {12.5, 15.9, 11, 1.6}, 0.58)),
      copied_(put(new Caption("copied", Caption::Tone::quiet), {24.4, 15.4, 7.3, 1.2})),
      keys_(put(new Caption("adviser_keys", Caption::Tone::quiet), {0.5, 17.5, 23, 1.45}, 0.62)),
      board_(put(new FieldView("board"), {0, 4, FieldView::kColumns, FieldView::kRows})),
      fleet_(put(new FieldView("fleet"), {12, 4, FieldView::kColumns, FieldView::kRows})),
      question_(put(new QuestionBar(board_), {0.5, 16.1, 23, 2.8})) {
  put(new Caption("board_title"), {1, 3.1, 10, 1}, 0.76)->setText(tr("Enemy fleet"));
  put(new Caption("fleet_title"), {13, 3.1, 10, 1}, 0.76)->setText(tr("A hard-to-find fleet"));
  keys_->setText(
      tr("Click a cell to change its mark. M, H and S mark the cell under the cursor, "
         "and Delete clears it."));
  board_->setAccessibleName(tr("Enemy fleet"));
  fleet_->setAccessibleName(tr("A hard-to-find fleet"));
  fleet_->setFocusPolicy(Qt::TabFocus);
  board_->take_double_clicks();
  add_answers();
  add_tools();
  add_rules();
  setFocusProxy(board_);

  connect(question_, &QuestionBar::chosen, this, [this](std::size_t option) {
    follow_advice();
    adviser().reply(option);
  });
  connect(board_, &FieldView::pressed, this, [this](general::Cell cell, Qt::MouseButton button) {
    if (button == Qt::LeftButton) cycle_mark(cell);
    if (button == Qt::RightButton) mark(cell, std::nullopt);
  });
}

void AdviserPage::refresh() {
  const play::Adviser& shown = adviser();
  const play::Labels& labels = shown.labels();
  const bool is_settled = shown.shot() || shown.question() || shown.conflict() || shown.is_won();
  if (is_settled) {
    advice_->announce(say(play::advice(shown), labels));
  } else {
    advice_->setText(say(play::advice(shown), labels));
  }
  advice_->set_tone(shown.conflict() ? Caption::Tone::alarm : Caption::Tone::ink);
  remark_->set_tone(shown.paste_remark() ? Caption::Tone::alarm : Caption::Tone::ink);
  board_->show_state(play::advised_field(shown));
  const Phrase remark =
      joined({play::advice_remark(shown), " ", play::field_note(board_->state())});
  remark_->announce(say(remark, labels).trimmed());
  ships_->setText(shown.fleet() ? in_two_lines(say(play::fleet_in_words(shown), labels))
                                : tr("Press “Suggest a fleet” to get one for your own field."));
  copied_->clear();

  fleet_->show_state(play::suggested_field(shown));
  if (shown.shot()) {
    if (resting_cursor_ == board_->aim()) {
      board_->aim_at(*shown.shot());
      if (resting_cursor_ == shown.shot()) announce_aim_again(*board_);
    }
    resting_cursor_.reset();
  }

  for (InkButton* answer : answers_) answer->setEnabled(!shown.conflict() && !shown.is_won());
  undo_->setEnabled(shown.board().can_undo());
  copy_fleet_->setEnabled(shown.fleet().has_value());
  show_labels();
  show_rules();
  show_question();
}

void AdviserPage::showEvent(QShowEvent* event) {
  follow_advice();
  Paper::showEvent(event);
}

void AdviserPage::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) {
    model_.back();
  } else if (event->key() == Qt::Key_Backspace ||
             is_letter(*event, Qt::Key_Z, Qt::ControlModifier)) {
    undo();
  } else if (is_letter(*event, Qt::Key_V, Qt::ControlModifier)) {
    paste();
  } else if (is_letter(*event, Qt::Key_C, Qt::ControlModifier)) {
    copy_board();
  } else if (!question_->take_key(*event) && !mark_by_key(*event)) {
    Paper::keyPressEvent(event);
  }
}

InkButton* AdviserPage::add_button(const char* name, const QString& text, const QRectF& squares,
                                   const std::function<void()>& act) {
  InkButton* button = put(new InkButton(name, text), squares);
  connect(button, &InkButton::clicked, this, act);
  return button;
}

void AdviserPage::add_answers() {
  double left = 1;
  for (const auto& [answer, text] :
       {std::pair(Answer::miss, tr("Miss")), std::pair(Answer::hit, tr("Hit")),
        std::pair(Answer::kill, tr("Sunk"))}) {
    const std::string name(kAnswerNames[answer]);
    answers_.push_back(
        add_button(name.c_str(), text, {left, 16.1, 3.3, 1.4}, [this, given = answer] {
          if (adviser().shot()) mark(*adviser().shot(), given);
        }));
    left += 3.35;
  }
}

void AdviserPage::add_tools() {
  double top = 1.8;
  const auto add = [&](const char* name, const QString& text, const std::function<void()>& act) {
    top += 1.4;
    InkButton* button = add_button(name, text, {24.4, top, 7.3, 1.3}, act);
    button->take_double_clicks();
    return button;
  };
  undo_ = add("undo_mark", tr("Undo (Backspace)"), [this] { undo(); });
  add("clear", tr("New board"), [this] {
    follow_advice();
    adviser().clear();
  });
  add("paste", tr("Paste a board"), [this] { paste(); });
  add("copy_board", tr("Copy the board"), [this] { copy_board(); });
  letters_ = add("letters", {}, [this] { change_letters(); });
  numbers_ = add("numbers", {}, [this] { change_numbers(); });
  top += 0.7;
  add("suggest", tr("Suggest a fleet"), [this] { adviser().suggest_fleet(); });
  copy_fleet_ = add("copy_fleet", tr("Copy the fleet"),
                    [this] { copy(play::fleet_as_text(adviser(), window_language())); });
  add_button("close_adviser", tr("Back (Esc)"), {24.4, 17.2, 7.3, 1.3}, [this] { model_.back(); });
}

void AdviserPage::add_rules() {
  rules_ = add_button("adviser_rules", {}, {24.4, 0.4, 7.3, 1.3}, [this] {
    follow_advice();
    Q_EMIT rules_requested();
  });
  const auto add = [this](const char* name, const QString& sign, double left, int change) {
    InkButton* button = add_button(name, sign, {left, 1.8, 1.3, 1.3}, [this, change] {
      follow_advice();
      adviser().set_own_ships(adviser().own_ships() + change);
    });
    button->take_double_clicks();
    return button;
  };
  own_ships_ = put(new Caption("own_ships"), {25.7, 1.7, 4.7, 1.5}, 0.58);
  fewer_ = add("fewer_ships", QStringLiteral("–"), 24.4, -1);
  more_ = add("more_ships", QStringLiteral("+"), 30.4, 1);
  fewer_->setAccessibleName(tr("One ship fewer afloat"));
  more_->setAccessibleName(tr("One ship more afloat"));
}

void AdviserPage::show_rules() {
  const RuleSet& rules = adviser().rules();
  rules_->setText(rules_label(rules));
  rules_->setToolTip(say_unusual(rules));
  for (QWidget* part : std::initializer_list<QWidget*>{fewer_, own_ships_, more_}) {
    part->setVisible(rules.turn() == Turn::salvo);
  }
  own_ships_->setText(tr("Your ships afloat: %1").arg(adviser().own_ships()));
}

/// Its options take the place of all that is under the fields.
void AdviserPage::show_question() {
  const bool asking = adviser().question().has_value();
  const bool answer_had_focus = std::ranges::count(answers_, focusWidget()) > 0;
  if (asking && answer_had_focus) board_->setFocus();
  for (InkButton* answer : answers_) answer->setVisible(!asking);
  ships_->setVisible(!asking);
  keys_->setVisible(!asking);
  question_->show_question(adviser());
}

void AdviserPage::show_labels() {
  const play::Labels& labels = adviser().labels();
  const RuleSet& rules = adviser().rules();
  const int numbers = labels.letters_name_rows ? rules.width() : rules.height();
  const QString letters = QString::fromStdString(labels.alphabet(window_language(), rules));
  const QString range = QStringLiteral("%1: %2–%3");
  letters_->setText(range.arg(tr("Letters"), letters.left(1), letters.right(1)));
  numbers_->setText(
      range.arg(tr("Numbers")).arg(labels.first_number).arg(labels.first_number + numbers - 1));
}

bool AdviserPage::mark_by_key(const QKeyEvent& event) {
  const general::Cell cell = board_->aim();
  // A held key would answer one advised shot after another.
  if (event.isAutoRepeat()) return false;
  if (is_letter(event, Qt::Key_M)) {
    mark(cell, Answer::miss);
  } else if (is_letter(event, Qt::Key_H)) {
    mark(cell, Answer::hit);
  } else if (is_letter(event, Qt::Key_S)) {
    mark(cell, Answer::kill);
  } else if (event.key() == Qt::Key_Delete) {
    mark(cell, std::nullopt);
  } else if (focusWidget() == board_ && (is_enter(event) || event.key() == Qt::Key_Space)) {
    cycle_mark(cell);
  } else {
    return false;
  }
  return true;
}

void AdviserPage::mark(general::Cell cell, std::optional<Answer> answer) {
  if (cell == adviser().shot()) follow_advice();
  adviser().mark(cell, answer);
}

void AdviserPage::cycle_mark(general::Cell cell) {
  resting_cursor_.reset();
  adviser().cycle_mark(cell);
}

void AdviserPage::undo() {
  follow_advice();
  adviser().undo();
}

void AdviserPage::paste() {
  follow_advice();
  adviser().paste(QGuiApplication::clipboard()->text().toStdString());
}

void AdviserPage::copy_board() { copy(play::board_as_text(adviser(), window_language())); }

void AdviserPage::copy(const std::string& text) {
  QGuiApplication::clipboard()->setText(QString::fromStdString(text));
  copied_->announce(tr("Copied"));
}

void AdviserPage::change_letters() {
  const std::vector<std::string> all = play::alphabets(adviser().rules());
  const std::string now = adviser().labels().alphabet(window_language(), adviser().rules());
  const auto index = std::ranges::find(all, now) - all.begin();
  adviser().set_labels({all[(index + 1) % all.size()], adviser().labels().first_number});
}

void AdviserPage::change_numbers() {
  play::Labels labels = adviser().labels();
  labels.first_number = 1 - labels.first_number;
  adviser().set_labels(labels);
}

}  // namespace seabattle::gui

#include "moc_adviser_page.cpp"
