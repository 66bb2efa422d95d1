#pragma once

#include <QLineEdit>
#include <QPushButton>

#include "gui/paper.h"
#include "gui/session.h"

namespace seabattle::gui {

/// Shown until both players are there. For the host, it has what to give to the other.
class WaitingPage : public Paper {
  Q_OBJECT

 public:
  explicit WaitingPage(QWidget* parent = nullptr);

  void show_session(const Session& session, const QString& notice);

 Q_SIGNALS:
  void cancelled();

 private:
  QLabel* headline_;
  QLabel* instruction_;
  QLabel* address_;
  QLabel* others_;
  QLabel* notice_;
  QLineEdit* link_ = nullptr;
  QPushButton* copy_ = nullptr;
};

}  // namespace seabattle::gui
