#include "gui/pages/adviser_page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <algorithm>

#include "gui/play/speech.h"
#include "gui/system/keys.h"
#include "play/adviser_wording.h"

namespace seabattle::gui {
namespace {

void put_on_clipboard(const std::string& text) {
  QGuiApplication::clipboard()->setText(QString::fromStdString(text));
}

}  // namespace

AdviserPage::AdviserPage(WindowModel& model)
    : Paper(true),
      model_(model),
      advice_(put(new Caption("advice"), {0.5, 0.15, 23, 1.8}, 1.35)),
      remark_(put(new Caption("advice_remark"), {0.5, 1.85, 23, 1.2}, 0.72)),
      ships_(put(new Caption("ships", Caption::Tone::quiet), {12.5, 16, 11, 1.5}, 0.58)),
      board_(put(new FieldView("board"), {0, 4, FieldView::kColumns, FieldView::kRows})),
      fleet_(put(new FieldView("fleet"), {12, 4, FieldView::kColumns, FieldView::kRows})) {
  put(new Caption("board_title"), {1, 3.1, 10, 1}, 0.76)->setText(tr("Enemy fleet"));
  put(new Caption("fleet_title"), {13, 3.1, 10, 1}, 0.76)->setText(tr("A hard-to-find fleet"));
  put(new Caption("adviser_keys", Caption::Tone::quiet), {0.5, 17.6, 23, 1.3}, 0.62)
      ->setText(tr("Click a cell to change its mark. M, H and S mark the cell under the cursor, "
                   "and Delete clears it."));
  board_->setAccessibleName(tr("Enemy fleet"));
  fleet_->setAccessibleName(tr("A hard-to-find fleet"));
  fleet_->setFocusPolicy(Qt::TabFocus);

  double left = 1;
  for (const auto& [answer, text] :
       {std::pair(Answer::miss, tr("Miss")), std::pair(Answer::hit, tr("Hit")),
        std::pair(Answer::kill, tr("Sunk"))}) {
    const std::string name(kAnswerNames[answer]);
    answers_.push_back(
        add_button(name.c_str(), text, {left, 16.1, 3.3, 1.4}, [this, given = answer] {
          if (adviser().shot()) adviser().mark(*adviser().shot(), given);
        }));
    left += 3.35;
  }
  double top = 1.8;
  const auto add = [&](const char* name, const QString& text, const std::function<void()>& act) {
    top += 1.4;
    return add_button(name, text, {24.4, top, 7.3, 1.3}, act);
  };
  undo_ = add("undo_mark", tr("Undo (Backspace)"), [this] { adviser().undo(); });
  add("clear", tr("New board"), [this] { adviser().clear(); });
  add("paste", tr("Paste a board"), [this] { paste(); });
  add("copy_board", tr("Copy the board"), [this] { copy_board(); });
  letters_ = add("letters", {}, [this] { change_letters(); });
  numbers_ = add("numbers", {}, [this] { change_numbers(); });
  top += 0.7;
  add("suggest", tr("Suggest a fleet"), [this] { adviser().suggest_fleet(); });
  copy_fleet_ = add("copy_fleet", tr("Copy the fleet"), [this] {
    put_on_clipboard(play::fleet_as_text(adviser(), window_language()));
  });
  add_button("close_adviser", tr("Back (Esc)"), {24.4, 17.2, 7.3, 1.3}, [this] { model_.back(); });
  setFocusProxy(board_);

  connect(board_, &FieldView::pressed, this, [this](Cell cell, Qt::MouseButton button) {
    if (button == Qt::LeftButton) adviser().cycle_mark(cell);
    if (button == Qt::RightButton) adviser().mark(cell, std::nullopt);
  });
  board_->take_double_clicks();
}

void AdviserPage::refresh() {
  const play::Adviser& shown = adviser();
  const play::Labels& labels = shown.labels();
  const bool is_settled = shown.shot() || shown.conflict() || shown.is_won();
  if (is_settled) advice_->announce(say(play::advice(shown), labels));
  if (!is_settled) advice_->setText(say(play::advice(shown), labels));
  advice_->set_tone(shown.conflict() ? Caption::Tone::alarm : Caption::Tone::ink);
  remark_->announce(say(play::advice_remark(shown), labels));
  ships_->setText(say(play::fleet_in_words(shown), labels));

  if (shown.shot() && shown.shot() != board_->state().advised) board_->aim_at(*shown.shot());
  board_->show_state(play::advised_field(shown));
  fleet_->show_state(play::suggested_field(shown));

  for (InkButton* answer : answers_) answer->setEnabled(!shown.conflict() && !shown.is_won());
  undo_->setEnabled(shown.board().can_undo());
  copy_fleet_->setEnabled(shown.fleet().has_value());
  letters_->setText(QString::fromStdString(labels.alphabet(window_language())));
  letters_->setAccessibleName(tr("Letters") + u' ' + letters_->text());
  numbers_->setText(labels.first_number == 0 ? QStringLiteral("0–9") : QStringLiteral("1–10"));
  numbers_->setAccessibleName(tr("Numbers") + u' ' + numbers_->text());
}

void AdviserPage::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Escape) {
    model_.back();
  } else if (event->key() == Qt::Key_Backspace ||
             is_letter(*event, Qt::Key_Z, Qt::ControlModifier)) {
    adviser().undo();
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

bool AdviserPage::mark_by_key(const QKeyEvent& event) {
  const Cell cell = board_->aim();
  if (is_letter(event, Qt::Key_M)) {
    adviser().mark(cell, Answer::miss);
  } else if (is_letter(event, Qt::Key_H)) {
    adviser().mark(cell, Answer::hit);
  } else if (is_letter(event, Qt::Key_S)) {
    adviser().mark(cell, Answer::kill);
  } else if (event.key() == Qt::Key_Delete) {
    adviser().mark(cell, std::nullopt);
  } else if (focusWidget() == board_ && (is_enter(event) || event.key() == Qt::Key_Space)) {
    adviser().cycle_mark(cell);
  } else {
    return false;
  }
  return true;
}

void AdviserPage::paste() { adviser().paste(QGuiApplication::clipboard()->text().toStdString()); }

void AdviserPage::copy_board() {
  put_on_clipboard(play::board_as_text(adviser(), window_language()));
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
