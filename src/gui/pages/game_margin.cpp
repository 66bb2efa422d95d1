#include "gui/pages/game_margin.h"

#include <QApplication>
#include <QKeyEvent>

#include "gui/play/wording.h"
#include "gui/system/keys.h"

namespace seabattle::gui {

GameMargin::GameMargin(WindowModel& model)
    : model_(model),
      column_(new QVBoxLayout(this)),
      battle_(add_button("battle", tr("To battle! (Enter)"), &Session::confirm)),
      random_(add_button("random", tr("At random (R)"), &Session::place_at_random)),
      engine_(add_button("engine", tr("As the expert would (E)"), &Session::place_as_the_engine)),
      undo_(add_button("undo", tr("Undo (Backspace)"),
                       [](Session& session) { session.edit(&FleetDraft::undo); })),
      hint_(add_button("hint", {}, &Session::toggle_hint)),
      resign_(add_button("resign", {}, [this](Session& session) { resign(session); })),
      rematch_(add_button("rematch", tr("Rematch"), &Session::ask_rematch)),
      review_(add_button("review", tr("Review the game"),
                         [this](Session& session) { model_.review(session.record()); })),
      leave_(add_button("leave", {}, [this](Session&) { model_.close_all(); })),
      journal_(new QPlainTextEdit),
      entry_(new InkEntry("chat", tr("Chat"))) {
  journal_->setObjectName(QStringLiteral("journal"));
  journal_->setReadOnly(true);
  journal_->setFrameShape(QFrame::NoFrame);
  journal_->setFocusPolicy(Qt::TabFocus);
  journal_->setTabChangesFocus(true);
  journal_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  journal_->viewport()->setAutoFillBackground(false);
  entry_->setMaxLength(net::kLongestChat);
  column_->setContentsMargins({});
  column_->setSpacing(2);
  column_->addWidget(journal_, 1);
  column_->addWidget(entry_);
  for (InkButton* button : {random_, engine_, undo_}) button->take_double_clicks();
  connect(entry_, &QLineEdit::textChanged, this,
          [this](const QString& text) { model_.session()->type_chat(text); });
  connect(qApp, &QApplication::focusChanged, this, &GameMargin::show_prompt);
  resign_confirmation_.setSingleShot(true);
  resign_confirmation_.setInterval(std::chrono::seconds(5));
  connect(&resign_confirmation_, &QTimer::timeout, resign_,
          [this] { resign_->setText(tr("Resign")); });
}

// A child that has the focus gives it up in `~QWidget`, when this part of the object is gone.
GameMargin::~GameMargin() { disconnect(qApp, nullptr, this, nullptr); }

void GameMargin::refresh() {
  const Session& session = *model_.session();
  show_buttons(session);
  entry_->setVisible(session.is_networked());
  if (entry_->text() != session.unsent_chat()) entry_->setText(session.unsent_chat());
  show_prompt();
  entry_->setEnabled(session.player().has_company());
  journal_->setVerticalScrollBarPolicy(session.is_networked() ? Qt::ScrollBarAsNeeded
                                                              : Qt::ScrollBarAlwaysOff);
  journal_->setAccessibleName(session.is_networked() ? tr("Shots and chat") : tr("Shots"));
  const QString text = Wording::journal(session);
  if (text != shown_journal_) {
    shown_journal_ = text;
    journal_->setPlainText(text);
    journal_->moveCursor(QTextCursor::End);
  }
}

void GameMargin::show_prompt() {
  entry_->setPlaceholderText(is_chatting() ? tr("Esc: back to the game") : tr("Say something (T)"));
}

void GameMargin::start_chatting() {
  if (entry_->isVisible()) entry_->setFocus();
}

void GameMargin::keyPressEvent(QKeyEvent* event) {
  // The keys stay with the chat until Esc: a second line must not be played as moves.
  if (event->key() == Qt::Key_Escape) {
    Q_EMIT done();
  } else if (!is_chatting() || event->modifiers().testFlag(Qt::ControlModifier)) {
    QWidget::keyPressEvent(event);
  } else if (is_enter(*event)) {
    model_.session()->send_chat();
  }
}

InkButton* GameMargin::add_button(const char* name, const QString& text,
                                  const std::function<void(Session&)>& act) {
  auto* button = new InkButton(name, text);
  column_->addWidget(button);
  connect(button, &InkButton::clicked, this, [this, act] { act(*model_.session()); });
  return button;
}

void GameMargin::show_buttons(const Session& session) {
  using Stage = Session::Stage;
  const net::Player& player = session.player();
  const bool placing = session.stage() == Stage::placing;
  const bool finished = session.stage() == Stage::finished;
  for (InkButton* button : {battle_, random_, engine_, undo_}) button->setVisible(placing);
  battle_->setEnabled(!session.draft().in_hand());
  undo_->setEnabled(session.draft().can_undo());
  hint_->setVisible(session.in_battle() && !session.is_networked());
  hint_->setText(session.hint_is_on() ? tr("Hide the hint (H)") : tr("Hint (H)"));
  resign_->setVisible(session.in_battle() || session.stage() == Stage::awaiting_fleet);
  if (resign_->isHidden()) resign_confirmation_.stop();
  resign_->setText(resign_confirmation_.isActive() ? tr("Really resign?") : tr("Resign"));
  rematch_->setVisible(finished);
  rematch_->setEnabled(player.has_company() && !player.wants_rematch(player.seat()));
  review_->setVisible(finished && !player.duel()->game().shots().empty());
  leave_->setVisible(finished || session.stage() == Stage::auditing || !session.is_networked());
  leave_->setText(finished || session.is_networked() ? tr("Leave") : tr("Save and leave"));
}

/// It takes two presses, so that a stray click cannot lose a game.
void GameMargin::resign(Session& session) {
  if (resign_confirmation_.isActive()) {
    session.resign();
  } else {
    resign_confirmation_.start();
    show_buttons(session);
  }
}

}  // namespace seabattle::gui

#include "moc_game_margin.cpp"
