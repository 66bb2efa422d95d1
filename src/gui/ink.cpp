#include "gui/ink.h"

#include <QLineF>
#include <algorithm>
#include <array>

namespace seabattle::gui {
namespace {

QRectF square(Cell cell) { return {QPointF(cell.column(), cell.row()), QSizeF(1, 1)}; }

QRectF inset(const QRectF& box, double by) { return box.adjusted(by, by, -by, -by); }

QRectF hull(Ship ship) {
  return inset(square(ship.origin()) | square(ship.cells()[ship.length() - 1]), 0.07);
}

}  // namespace

Ink::Ink(QPainter& painter, const Theme& theme) : painter_(painter), theme_(theme) {
  painter.setRenderHint(QPainter::Antialiasing);
}

void Ink::frame(const QRectF& box, const QColor& colour, double width) {
  hand_ = Random(1);
  set_pen(colour, width);
  painter_.drawPath(outline(box));
}

void Ink::ship(Ship ship) {
  hand_ = Random(ship.index());
  painter_.fillRect(hull(ship), faded(theme_.ink, 0.07));
  hatch(hull(ship), faded(theme_.ink, 0.45));
  set_pen(theme_.ink, 0.075);
  painter_.drawPath(outline(hull(ship)));
}

void Ink::wreck(Ship ship) {
  hand_ = Random(ship.index());
  painter_.fillRect(hull(ship), faded(theme_.red_ink, 0.14));
  set_pen(theme_.red_ink, 0.075);
  painter_.drawPath(outline(hull(ship)));
}

void Ink::ship_in_hand(Ship ship, bool fits) {
  hand_ = Random(ship.length());
  const QRectF box = hull(ship);
  const QColor dark_ink(0x1F3A93);  // The yellow is the same in both themes.
  painter_.fillRect(box, theme_.marker);
  set_pen(fits ? theme_.ink : theme_.red_ink, 0.07, Qt::DashLine);
  painter_.drawPath(outline(inset(box, -0.03)));
  for (const Cell cell : ship.cells()) {
    const QPointF centre = square(cell).center();
    set_pen(fits ? dark_ink : QColor(0xC62828), 0.06);
    painter_.drawEllipse(centre, fits ? 0.11 : 0.25, fits ? 0.11 : 0.25);
    if (!fits) painter_.drawLine(centre + QPointF(-0.17, 0.17), centre + QPointF(0.17, -0.17));
  }
}

void Ink::token(const QRectF& box, bool present) {
  hand_ = Random(static_cast<std::uint64_t>(box.left() * 100));
  if (present) painter_.fillRect(box, faded(theme_.ink, 0.55));
  set_pen(present ? theme_.ink : faded(theme_.pencil, 0.5), 0.04);
  painter_.drawPath(outline(box));
  if (!present) painter_.drawPath(stroke(box.bottomLeft(), box.topRight()));
}

void Ink::miss(Cell cell) {
  hand_ = Random(cell.index());
  painter_.setPen(Qt::NoPen);
  painter_.setBrush(theme_.ink);
  painter_.drawEllipse(square(cell).center() + QPointF{wobble(0.04), wobble(0.04)}, 0.115, 0.105);
}

void Ink::hit(Cell cell) {
  hand_ = Random(cell.index());
  const QRectF box = inset(square(cell), 0.22);
  set_pen(theme_.red_ink, 0.09);
  painter_.drawPath(stroke(box.topLeft(), box.bottomRight()));
  painter_.drawPath(stroke(box.topRight(), box.bottomLeft()));
}

void Ink::ripple(Cell cell) {
  const QPointF centre = square(cell).center();
  QPainterPath wave(centre + QPointF(-0.2, 0.02));
  wave.cubicTo(centre + QPointF(-0.05, -0.2), centre + QPointF(0.05, 0.2),
               centre + QPointF(0.2, -0.02));
  set_pen(faded(theme_.pencil, 0.6), 0.04);
  painter_.drawPath(wave);
}

void Ink::ring(Cell cell) {
  set_pen(theme_.red_ink, 0.045);
  painter_.drawEllipse(square(cell).center(), 0.5, 0.47);
}

void Ink::cursor(Cell cell) {
  const QRectF box = inset(square(cell), 0.06);
  painter_.fillRect(box, faded(theme_.ink, 0.12));
  set_pen(theme_.ink, 0.07);
  for (const QPointF corner :
       {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
    const QPointF inward = (box.center() - corner) * 0.5;
    painter_.drawLine(corner, corner + QPointF(inward.x(), 0));
    painter_.drawLine(corner, corner + QPointF(0, inward.y()));
  }
}

void Ink::set_pen(const QColor& colour, double width, Qt::PenStyle style) {
  painter_.setPen(QPen(colour, width, style, Qt::RoundCap, Qt::RoundJoin));
  painter_.setBrush(Qt::NoBrush);
}

QPainterPath Ink::stroke(QPointF from, QPointF to) {
  const double size = std::min(0.05, 0.012 + (0.025 * QLineF(from, to).length()));
  const auto near = [&](double along, double spread) {
    return from + ((to - from) * along) + QPointF{wobble(spread), wobble(spread)};
  };
  QPainterPath path(near(0, size / 2));
  const std::array points{near(0.3, size * 1.5), near(0.7, size * 1.5), near(1, size / 2)};
  path.cubicTo(points[0], points[1], points[2]);
  return path;
}

QPainterPath Ink::outline(const QRectF& box) {
  const std::array corners{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
  QPainterPath path;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    path.addPath(stroke(corners[i], corners[(i + 1) % corners.size()]));
  }
  return path;
}

void Ink::hatch(const QRectF& box, const QColor& colour) {
  constexpr double kGap = 0.24;
  const QRectF inner = inset(box, 0.07);
  set_pen(colour, 0.035);
  for (int line = 1; line * kGap < inner.width() + inner.height(); ++line) {
    const double reach = line * kGap;
    const double down = std::min(reach, inner.height());
    const double across = std::min(reach, inner.width());
    painter_.drawPath(stroke(inner.topLeft() + QPointF(reach - down, down),
                             inner.topLeft() + QPointF(across, reach - across)));
  }
}

double Ink::wobble(double size) { return ((2 * hand_.unit()) - 1) * size; }

}  // namespace seabattle::gui
