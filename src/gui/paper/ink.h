#pragma once

#include "gui/paper/pen.h"
#include "gui/paper/theme.h"
#include "rules/general/ship.h"

namespace seabattle::gui {

/// The ships and marks of a field, on a painter scaled so that a cell is 1 by 1. Each differs from
/// the others in shape. `time` runs from 0 to 1 while a thing appears.
class Ink {
 public:
  Ink(QPainter& painter, const Theme& theme) : painter_(painter), theme_(theme) {}

  void ship(general::Ship ship);
  void wreck(general::Ship ship, double time = 1);
  /// A cell of a sunk ship whose place is in doubt.
  void wreckage(general::Cell cell);

  /// Yellow with a broken outline; struck out where it does not fit.
  void ship_in_hand(general::Ship ship, bool fits);

  /// A small ship for the list under a field.
  void token(const QRectF& box, bool present);
  void strike(const QRectF& box);

  void miss(general::Cell cell, double time = 1);
  void hit(general::Cell cell, double time = 1);

  /// Water that needs no shot.
  void ripple(general::Cell cell, double time = 1);

  void note(general::Cell cell);
  void wasted(general::Cell cell);
  void conflict(general::Cell cell);
  void ring(general::Cell cell, double time = 1);
  void advice(general::Cell cell);
  /// A cell that is picked for a salvo.
  void sight(general::Cell cell);
  void cursor(general::Cell cell);

  /// `share` is of the highest chance on the field.
  void heat(general::Cell cell, double share, bool likeliest);

  static QRectF square(general::Cell cell) {
    return {QPointF(cell.column(), cell.row()), QSizeF(1, 1)};
  }

 private:
  /// Turns the painter so that the ship lies along x from 0, with its keel on y = 0.
  void lay_along(general::Ship ship);
  QPainterPath hull(double length, std::uint64_t seed);
  void outline(const QPainterPath& hull, const QColor& colour, Qt::PenStyle style = Qt::SolidLine);
  void superstructure(int length, const QColor& colour, const QColor& fill);

  QPainter& painter_;
  const Theme& theme_;
};

}  // namespace seabattle::gui
