#pragma once

#include <QWidget>
#include <optional>

#include "gui/field_state.h"

namespace seabattle::gui {

class Ink;

/// One field with its labels and its list of ships. It shows a state and reports the mouse.
class FieldView : public QWidget {
  Q_OBJECT

 public:
  /// Its size in squares: the field, a square of labels on each side, and the list below.
  static constexpr int kColumns = 12;
  static constexpr int kRows = 12;

  explicit FieldView(QWidget* parent = nullptr);

  void show_state(FieldState state);
  const FieldState& state() const { return state_; }

  /// The cell that Enter would fire at; nothing hides the mark.
  void show_aim(std::optional<Cell> cell);

  QPoint centre_of(Cell cell) const;

 Q_SIGNALS:
  void hovered(seabattle::Cell cell);
  void pressed(seabattle::Cell cell, Qt::MouseButton button);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;

 private:
  double side() const { return static_cast<double>(width()) / kColumns; }
  std::optional<Cell> cell_at(QPointF point) const;
  void paint_labels(QPainter& painter) const;
  void paint_ships(Ink& ink) const;
  void paint_marks(Ink& ink) const;
  void paint_list(Ink& ink) const;

  FieldState state_;
  std::optional<Cell> aim_;
  std::optional<Cell> under_mouse_;
};

}  // namespace seabattle::gui
