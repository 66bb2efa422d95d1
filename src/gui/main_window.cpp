#include "gui/main_window.h"

#include <QEvent>
#include <QMenuBar>
#include <QMessageBox>

#include "gui/connect_dialog.h"
#include "gui/wording.h"

namespace seabattle::gui {

MainWindow::MainWindow(WindowOptions options)
    : options_(std::move(options)),
      pages_(new QStackedWidget),
      start_page_(new StartPage(options_.name)),
      waiting_page_(new WaitingPage),
      game_page_(new GamePage) {
  setWindowTitle(tr("Sea Battle"));
  setMinimumSize(800, 500);
  resize(960, 690);
  setCentralWidget(pages_);
  pages_->addWidget(start_page_);
  pages_->addWidget(waiting_page_);
  pages_->addWidget(game_page_);
  build_menus();

  connect(start_page_, &StartPage::create_requested, this, &MainWindow::create_server);
  connect(start_page_, &StartPage::connect_requested, this, &MainWindow::ask_where_to_connect);
  connect(waiting_page_, &WaitingPage::cancelled, this, &MainWindow::stop_game);
  connect(game_page_, &GamePage::leave_requested, this, [this] { set_session(nullptr); });
  refresh();
}

void MainWindow::join(const net::Invitation& invitation) {
  set_session(std::make_unique<Session>(invitation, start_page_->name().toStdString()));
}

void MainWindow::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange) {
    for (Paper* page : findChildren<Paper*>()) page->follow_theme();
  }
  QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
  set_session(nullptr);
  QMainWindow::closeEvent(event);
}

void MainWindow::build_menus() {
  const auto add = [this](QMenu* menu, const QString& text, const QKeySequence& keys, auto slot) {
    QAction* action = menu->addAction(text);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, slot);
    return action;
  };
  QMenu* game = menuBar()->addMenu(tr("&Game"));
  create_action_ = add(game, tr("Create server"), Qt::CTRL | Qt::Key_N, &MainWindow::create_server);
  connect_action_ =
      add(game, tr("Connect to server"), Qt::CTRL | Qt::Key_J, &MainWindow::ask_where_to_connect);
  stop_action_ = add(game, tr("Stop game"), {}, &MainWindow::stop_game);
  game->addSeparator();
  add(game, tr("Quit"), Qt::CTRL | Qt::Key_Q, &MainWindow::close);
  add(menuBar()->addMenu(tr("&Help")), tr("Rules and keys"), Qt::Key_F1, &MainWindow::show_rules);
}

void MainWindow::create_server() {
  set_session(nullptr);  // A finished game may still hold the port.
  // The address alone admits a guest: people read it out to each other across a room.
  const net::RoomKeys keys = net::RoomKeys::fresh(false);
  auto server = net::Server::listen(options_.listen, keys);
  QString notice = server ? QString() : Wording::cannot_listen(options_.listen, server.error());
  if (!server && server.error() == std::errc::address_in_use) {
    server = net::Server::listen({options_.listen.host, 0}, keys);
    if (server) notice += u' ' + tr("This game uses a free one instead.");
  }
  set_session(server
                  ? std::make_unique<Session>(*std::move(server), start_page_->name().toStdString())
                  : nullptr,
              notice);
}

void MainWindow::ask_where_to_connect() {
  auto* dialog = new ConnectDialog(last_typed_, this);
  connect(dialog, &ConnectDialog::chosen, this,
          [this](const net::Invitation& invitation, const QString& typed) {
            last_typed_ = typed;
            join(invitation);
          });
  dialog->open();
}

void MainWindow::stop_game() {
  if (session_ && session_->player().duel()) {
    session_->resign();
  } else {
    set_session(nullptr);
  }
}

void MainWindow::show_rules() {
  auto* box = new QMessageBox(QMessageBox::NoIcon, tr("Rules and keys"), Wording::rules(),
                              QMessageBox::Ok, this);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->open();
}

void MainWindow::set_session(std::unique_ptr<Session> session, const QString& notice) {
  session_ = std::move(session);
  notice_ = notice;
  if (session_) connect(session_.get(), &Session::changed, this, &MainWindow::refresh);
  refresh();
}

void MainWindow::refresh() {
  const bool live = session_ && !session_->player().over();
  create_action_->setEnabled(!live);
  connect_action_->setEnabled(!live);
  stop_action_->setEnabled(live);

  if (session_ && session_->player().duel()) {
    pages_->setCurrentWidget(game_page_);
    game_page_->show_session(*session_);
  } else if (live) {
    pages_->setCurrentWidget(waiting_page_);
    waiting_page_->show_session(*session_, notice_);
  } else {
    pages_->setCurrentWidget(start_page_);
    start_page_->show_problem(session_ ? Wording::cannot_join(*session_) : notice_);
    start_page_->setFocus();
  }
}

}  // namespace seabattle::gui
