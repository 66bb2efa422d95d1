#pragma once

#include <QMainWindow>
#include <QStackedWidget>
#include <memory>

#include "gui/game_page.h"
#include "gui/start_page.h"
#include "gui/waiting_page.h"

namespace seabattle::gui {

struct WindowOptions {
  QString name;
  net::Address listen;
};

/// The menu, and whichever page fits the session.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(WindowOptions options);

  void join(const net::Invitation& invitation);

 protected:
  void changeEvent(QEvent* event) override;
  void closeEvent(QCloseEvent* event) override;

 private:
  void build_menus();
  void create_server();
  void ask_where_to_connect();
  void stop_game();
  void show_rules();
  void set_session(std::unique_ptr<Session> session, const QString& notice = {});
  void refresh();

  WindowOptions options_;
  std::unique_ptr<Session> session_;
  QString notice_;
  QString last_typed_;

  QStackedWidget* pages_;
  StartPage* start_page_;
  WaitingPage* waiting_page_;
  GamePage* game_page_;
  QAction* create_action_ = nullptr;
  QAction* connect_action_ = nullptr;
  QAction* stop_action_ = nullptr;
};

}  // namespace seabattle::gui
