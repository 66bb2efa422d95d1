#include "gui/paper/pen.h"

#include <QLineF>
#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace seabattle::gui {

Pen::Pen(QPainter& painter, std::uint64_t seed, const QColor& colour, double width,
         Qt::PenStyle style)
    : painter_(painter), hand_(seed) {
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(colour, width, style, Qt::RoundCap, Qt::RoundJoin));
  painter.setBrush(Qt::NoBrush);
}

void Pen::line(QPointF from, QPointF to, double part) {
  const double size = std::min(0.045, 0.012 + (0.025 * QLineF(from, to).length()));
  const auto at = [&](double along, double spread) {
    return near(from + ((to - from) * along * std::min(part, 1.0)), spread);
  };
  const std::array points{at(0, size / 2), at(0.3, size * 1.5), at(0.7, size * 1.5),
                          at(1, size / 2)};
  QPainterPath path(points[0]);
  path.cubicTo(points[1], points[2], points[3]);
  if (part > 0) painter_.drawPath(path);
}

void Pen::frame(const QRectF& box) {
  const std::array corners{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const QPointF from = corners[i];
    const QPointF to = corners[(i + 1) % corners.size()];
    const QPointF overshoot = (to - from) / QLineF(from, to).length() * 0.06;
    line(from - overshoot, to + overshoot);
  }
}

void Pen::loop(const QRectF& box, double part) {
  constexpr int kSteps = 56;
  constexpr double kTurns = 1.12;
  const double start = 3.6 + hand_.unit();
  QPolygonF points;
  for (int step = 0; step <= kSteps * part; ++step) {
    const double along = static_cast<double>(step) / kSteps;
    const double angle = start + (2 * std::numbers::pi * kTurns * along);
    const double drift = 0.1 * (along - 0.5);
    points << box.center() + QPointF(std::cos(angle) * ((box.width() / 2) + drift),
                                     std::sin(angle) * ((box.height() / 2) + drift));
  }
  painter_.drawPolyline(points);
}

/// It finds where each line ends, since clipping to a path costs more than all the other drawing.
void Pen::hatch(const QPainterPath& area, double gap) {
  constexpr double kFineness = 8;  // Qt flattens curves to about half a unit.
  const QPolygonF edge = QTransform::fromScale(1 / kFineness, 1 / kFineness)
                             .map(area.toFillPolygon(QTransform::fromScale(kFineness, kFineness)));
  const QRectF box = edge.boundingRect();
  for (int i = 1; i * gap < box.width() + box.height(); ++i) {
    const double x = box.left() + (i * gap);
    const QLineF across(x, box.top(), x - box.height(), box.bottom());
    QPolygonF ends;
    for (qsizetype corner = 1; corner < edge.size(); ++corner) {
      QPointF end;
      if (across.intersects({edge[corner - 1], edge[corner]}, &end) == QLineF::BoundedIntersection)
        ends << end;
    }
    if (ends.size() >= 2) painter_.drawLine(near(ends.front(), 0.02), near(ends.back(), 0.02));
  }
}

QPointF Pen::near(QPointF point, double spread) {
  const std::array shift{(2 * hand_.unit()) - 1, (2 * hand_.unit()) - 1};
  return point + (QPointF(shift[0], shift[1]) * spread);
}

QRectF inset(const QRectF& box, double by) { return box.adjusted(by, by, -by, -by); }

}  // namespace seabattle::gui
