#pragma once

#include <QPainter>
#include <QPainterPath>

#include "base/random.h"

namespace seabattle::gui {

/// Draws lines as a hand would, on a painter scaled so that a square is 1 by 1. The wobble of a
/// thing depends only on its seed, so it never shivers between repaints.
class Pen {
 public:
  Pen(QPainter& painter, std::uint64_t seed, const QColor& colour, double width,
      Qt::PenStyle style = Qt::SolidLine);

  /// `part` of the way, for a line that is still being drawn.
  void line(QPointF from, QPointF to, double part = 1);

  void frame(const QRectF& box);

  /// A little more than once round, as a quick hand circles something.
  void loop(const QRectF& box, double part = 1);

  /// The area must be convex.
  void hatch(const QPainterPath& area, double gap);

  QPointF near(QPointF point, double spread);

 private:
  QPainter& painter_;
  Random hand_;
};

QRectF inset(const QRectF& box, double by);

}  // namespace seabattle::gui
