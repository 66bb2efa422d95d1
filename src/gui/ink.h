#pragma once

#include <QPainter>
#include <QPainterPath>

#include "base/random.h"
#include "gui/theme.h"
#include "rules/ship.h"

namespace seabattle::gui {

/// Draws as a hand with a pen would, on a painter scaled so that a square is 1 by 1. The wobble of
/// a thing depends only on where it is, so it never shivers between repaints.
class Ink {
 public:
  Ink(QPainter& painter, const Theme& theme);

  void frame(const QRectF& box, const QColor& colour, double width);
  void ship(Ship ship);
  void wreck(Ship ship);

  /// Yellow with a broken outline; crossed out where it does not fit.
  void ship_in_hand(Ship ship, bool fits);

  /// A small ship for the list under a field.
  void token(const QRectF& box, bool present);

  void miss(Cell cell);
  void hit(Cell cell);

  /// Water that needs no shot.
  void ripple(Cell cell);

  void ring(Cell cell);
  void cursor(Cell cell);

 private:
  void set_pen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine);
  QPainterPath stroke(QPointF from, QPointF to);
  QPainterPath outline(const QRectF& box);
  void hatch(const QRectF& box, const QColor& colour);
  double wobble(double size);

  QPainter& painter_;
  const Theme& theme_;
  Random hand_{0};
};

}  // namespace seabattle::gui
