#pragma once

#include <QPointer>
#include <QPushButton>

#include "gui/field_view.h"
#include "gui/paper.h"

namespace seabattle::gui {

/// The two fields, from the first ship to the verdict.
class GamePage : public Paper {
  Q_OBJECT

 public:
  explicit GamePage(QWidget* parent = nullptr);

  void show_session(Session& session);

 Q_SIGNALS:
  void leave_requested();

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void press_own_field(Cell cell, Qt::MouseButton button);
  bool place_by_key(const QKeyEvent& event);
  bool shoot_by_key(const QKeyEvent& event);
  void aim_at(Cell cell);

  QPointer<Session> session_;
  Session::Stage shown_stage_ = Session::Stage::joining;
  Cell aim_;

  QLabel* headline_;
  QLabel* remark_;
  QLabel* enemy_title_;
  QLabel* keys_;
  FieldView* own_;
  FieldView* enemy_;
  QPushButton* leave_;
};

}  // namespace seabattle::gui
