#pragma once

#include <QVariantAnimation>
#include <QWidget>
#include <optional>

#include "gui/paper/field_layout.h"
#include "play/field_state.h"

namespace seabattle::gui {

class Ink;

/// One field with its labels and its list of ships. It shows a state, keeps a cursor that the
/// arrows and the mouse move, and reports the mouse.
class FieldView : public QWidget {
  Q_OBJECT

 public:
  static constexpr int kColumns = FieldLayout::kSquares;
  static constexpr int kRows = FieldLayout::kSquares;

  explicit FieldView(const char* name);

  /// One shot or salvo more than in the last state is animated.
  void show_state(play::FieldState state);
  const play::FieldState& state() const { return state_; }
  bool is_animating() const { return animation_.state() == QAbstractAnimation::Running; }

  general::Cell aim() const { return aim_; }
  /// At that cell, or the nearest one of the board.
  void aim_at(general::Cell cell);

  /// Otherwise the second click of a pair does nothing. It never counts if the first was elsewhere.
  void take_double_clicks() { takes_double_clicks_ = true; }

  QRect box_of(general::Cell cell) const;
  std::optional<general::Cell> cell_at(QPointF point) const;

 Q_SIGNALS:
  void hovered(seabattle::general::Cell cell);
  void pressed(seabattle::general::Cell cell, Qt::MouseButton button);

  /// The left button, after a press. `dragged` if the mouse has left its cell since.
  void released(bool dragged);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void showEvent(QShowEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void focusInEvent(QFocusEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;

 private:
  double side() const { return static_cast<double>(width()) / kColumns; }
  /// From cells to pixels.
  QTransform to_pixels() const;
  general::Cell nearest(int column, int row) const;
  double time_of(general::Cell cell) const;
  void paint_grid(QPainter& painter) const;
  void paint_labels(QPainter& painter) const;
  void paint_heat(Ink& ink) const;
  void paint_chances(QPainter& painter) const;
  void paint_ships(Ink& ink) const;
  void paint_marks(Ink& ink) const;
  void paint_tags(QPainter& painter) const;

  play::FieldState state_;
  general::Cell aim_;
  bool keys_in_use_ = true;
  bool takes_double_clicks_ = false;
  bool pressed_since_shown_ = false;
  std::optional<general::Cell> under_mouse_;
  std::optional<bool> dragged_;  ///< Nothing unless the left button is down.
  QVariantAnimation animation_;
  general::CellSet appearing_;
};

}  // namespace seabattle::gui
