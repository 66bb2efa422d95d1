#include "gui/pages/adviser_page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <algorithm>

#include "gui/play/speech.h"
#include "gui/system/keys.h"
#include "play/adviser_wording.h"

namespace seabattle::gui {
namespace {

/// Left to itself, the line would break at the dash inside a ship.
QString in_two_lines(const QString& ships) {
  const QString comma = QStringLiteral(", ");
  return ships.section(comma, 0, 3) + QStringLiteral(",\n") + ships.section(comma, 4);
}

}  // namespace

AdviserPage::AdviserPage(WindowModel& model)
    : Paper(true),
      model_(model),
      advice_(put(new Caption("advice"), {0.5, 0.05, 23, 1.8}, 1.35)),
      remark_(put(new Caption("advice_remark"), {0.5, 1.75, 23, 1.45}, 0.72)),
      ships_(put(new Caption("ships", Caption::Tone::quiet), {12.5, 15.9, 11, 1.6}, 0.58)),
      copied_(put(new Caption("copied", Caption::Tone::quiet), {24.4, 15.4, 7.3, 1.2})),
      board_(put(new FieldView("board"), {0, 4, FieldView::kColumns, FieldView::kRows})),
      fleet_(put(new FieldView("fleet"), {12, 4, FieldView::kColumns, FieldView::kRows})) {
  put(new Caption("board_title"), {1, 3.1, 10, 1}, 0.76)->setText(tr("Enemy fleet"));
  put(new Caption("fleet_title"), {13, 3.1, 10, 1}, 0.76)->setText(tr("A hard-to-find fleet"));
  put(new Caption("adviser_keys", Caption::Tone::quiet), {0.5, 17.5, 23, 1.45}, 0.62)
      ->setText(tr("Click a cell to change its mark. M, H and S mark the cell under the cursor, "
                   "and Delete clears it."));
  board_->setAccessibleName(tr("Enemy fleet"));
  fleet_->setAccessibleName(tr("A hard-to-find fleet"));
  fleet_->setFocusPolicy(Qt::TabFocus);
  board_->take_double_clicks();
  add_answers();
  add_tools();
  setFocusProxy(board_);

  connect(board_, &FieldView::pressed, this, [this](general::Cell cell, Qt::MouseButton button) {
    if (button == Qt::LeftButton) cycle_mark(cell);
    if (button == Qt::RightButton) mark(cell, std::nullopt);
  });
}

void AdviserPage::refresh() {
  const play::Adviser& shown = adviser();
  const play::Labels& labels = shown.labels();
  const bool is_settled = shown.shot() || shown.conflict() || shown.is_won();
  if (is_settled) {
    advice_->announce(say(play::advice(shown), labels));
  } else {
    advice_->setText(say(play::advice(shown), labels));
  }
  advice_->set_tone(shown.conflict() ? Caption::Tone::alarm : Caption::Tone::ink);
  remark_->set_tone(shown.paste_remark() ? Caption::Tone::alarm : Caption::Tone::ink);
  remark_->announce(say(play::advice_remark(shown), labels));
  ships_->setText(shown.fleet() ? in_two_lines(say(play::fleet_in_words(shown), labels))
                                : tr("Press “Suggest a fleet” to get one for your own field."));
  copied_->clear();

  board_->show_state(play::advised_field(shown));
  fleet_->show_state(play::suggested_field(shown));
  if (shown.shot()) {
    if (resting_cursor_ == board_->aim()) board_->aim_at(*shown.shot());
    resting_cursor_.reset();
  }

  for (InkButton* answer : answers_) answer->setEnabled(!shown.conflict() && !shown.is_won());
  undo_->setEnabled(shown.board().can_undo());
  copy_fleet_->setEnabled(shown.fleet().has_value());
  show_labels();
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
  } else if (!mark_by_key(*event)) {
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

void AdviserPage::show_labels() {
  const play::Labels& labels = adviser().labels();
  const QString letters = QString::fromStdString(labels.alphabet(window_language()));
  const QString range = QStringLiteral("%1: %2–%3");
  letters_->setText(range.arg(tr("Letters"), letters.left(1), letters.right(1)));
  numbers_->setText(
      range.arg(tr("Numbers")).arg(labels.first_number).arg(labels.first_number + kBoardSize - 1));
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
  const auto& all = play::kAlphabets;
  const auto index =
      std::ranges::find(all, adviser().labels().alphabet(window_language())) - all.begin();
  adviser().set_labels(
      {std::string(all[(index + 1) % all.size()]), adviser().labels().first_number});
}

void AdviserPage::change_numbers() {
  play::Labels labels = adviser().labels();
  labels.first_number = 1 - labels.first_number;
  adviser().set_labels(labels);
}

}  // namespace seabattle::gui

#include "moc_adviser_page.cpp"
