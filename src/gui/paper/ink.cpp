#include "gui/paper/ink.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace seabattle::gui {
namespace {

std::uint64_t seed_of(general::Ship ship) { return ship.cells().hash(); }

}  // namespace

void Ink::ship(general::Ship ship) {
  painter_.save();
  lay_along(ship);
  const QPainterPath body = hull(ship.length(), seed_of(ship));
  painter_.fillPath(body, faded(theme_.paper, 0.85));
  painter_.fillPath(body, faded(theme_.ink, 0.08));
  Pen(painter_, seed_of(ship), faded(theme_.ink, 0.42), 0.03).hatch(body, 0.17);
  outline(body, theme_.ink);
  superstructure(ship.length(), theme_.ink, theme_.paper);
  painter_.restore();
}

void Ink::wreck(general::Ship ship, double time) {
  painter_.save();
  lay_along(ship);
  // It rocks once, and settles.
  painter_.translate(ship.length() / 2.0, 0);
  painter_.rotate(std::sin(2 * std::numbers::pi * time) * (1 - time) * 24 / ship.length());
  painter_.translate(-ship.length() / 2.0, 0);
  const QPainterPath body = hull(ship.length(), seed_of(ship));
  painter_.fillPath(body, faded(theme_.red_ink, 0.13 + (0.45 * (1 - time))));
  outline(body, theme_.red_ink);
  painter_.restore();
}

void Ink::wreckage(general::Cell cell) {
  QPainterPath patch;
  patch.addRoundedRect(inset(square(cell), 0.1), 0.2, 0.2);
  painter_.fillPath(patch, faded(theme_.red_ink, 0.13));
  outline(patch, theme_.red_ink, Qt::DotLine);
}

void Ink::ship_in_hand(general::Ship ship, bool fits) {
  const Theme& on_yellow = Theme::light();
  painter_.save();
  lay_along(ship);
  // The marker's stroke covers the whole of the cells, so that they are plain at a glance.
  QPainterPath stripe;
  stripe.addRoundedRect(inset({0, -0.5, static_cast<double>(ship.length()), 1}, 0.02), 0.12, 0.12);
  painter_.fillPath(stripe, theme_.marker);
  const QColor colour = fits ? on_yellow.ink : on_yellow.red_ink;
  outline(hull(ship.length(), ship.length()), colour, Qt::DashLine);
  if (fits) superstructure(ship.length(), colour, theme_.marker);
  for (int deck = 0; !fits && deck < ship.length(); ++deck) {
    const QPointF centre(deck + 0.48, 0);
    Pen pen(painter_, deck, colour, 0.06);
    painter_.drawEllipse(centre, 0.19, 0.19);
    pen.line(centre + QPointF(-0.13, 0.13), centre + QPointF(0.13, -0.13));
  }
  painter_.restore();
}

void Ink::token(const QRectF& box, bool present) {
  const auto seed = static_cast<std::uint64_t>(box.left() * 100);
  painter_.save();
  painter_.translate(box.left(), box.center().y());
  painter_.scale(box.height(), box.height());
  const QPainterPath body = hull(box.width() / box.height(), seed);
  if (present) painter_.fillPath(body, faded(theme_.ink, 0.7));
  Pen pen(painter_, seed, present ? theme_.ink : faded(theme_.pencil, 0.5), 0.1);
  painter_.drawPath(body);
  painter_.restore();
}

void Ink::strike(const QRectF& box) {
  Pen(painter_, 2, theme_.red_ink, 0.05).line(box.bottomLeft(), box.topRight());
}

void Ink::miss(general::Cell cell, double time) {
  const QPointF centre = square(cell).center();
  for (const double reach : {0.75, 0.45}) {
    if (time >= 1) break;
    Pen(painter_, 0, faded(theme_.ink, 1 - time), 0.05);
    painter_.drawEllipse(centre, reach * time, reach * time);
  }
  const QPointF spot = Pen(painter_, cell.index(), theme_.ink, 0, Qt::NoPen).near(centre, 0.04);
  painter_.setBrush(theme_.ink);
  painter_.drawEllipse(spot, 0.115, 0.105);
}

void Ink::hit(general::Cell cell, double time) {
  const QRectF box = inset(square(cell), 0.25);
  // A rim of paper keeps the cross clear of a ship's hatching.
  for (const bool rim : {true, false}) {
    Pen pen(painter_, cell.index(), rim ? faded(theme_.paper, 0.75) : theme_.red_ink,
            rim ? 0.2 : 0.1);
    pen.line(box.topLeft(), box.bottomRight(), 4 * time);
    pen.line(box.topRight(), box.bottomLeft(), (4 * time) - 1);
  }
  constexpr int kSparks = 8;
  for (int spark = 0; spark < kSparks && time < 1; ++spark) {
    const double angle = 2 * std::numbers::pi * (spark + 0.5) / kSparks;
    const QPointF outward(std::cos(angle), std::sin(angle));
    Pen(painter_, spark, faded(theme_.red_ink, 1 - time), 0.06)
        .line(box.center() + (outward * (0.25 + (0.6 * time))),
              box.center() + (outward * (0.5 + (0.5 * time))));
  }
}

void Ink::ripple(general::Cell cell, double time) {
  const QPointF centre = square(cell).center();
  QPainterPath wave(centre + QPointF(-0.2, 0.02));
  wave.cubicTo(centre + QPointF(-0.05, -0.2), centre + QPointF(0.05, 0.2),
               centre + QPointF(0.2, -0.02));
  Pen(painter_, 0, faded(theme_.pencil, 0.65 * time), 0.04);
  painter_.drawPath(wave);
}

void Ink::note(general::Cell cell) {
  const QPointF top = square(cell).topLeft() + QPointF(0.36, 0.2);
  Pen pen(painter_, cell.index(), theme_.pencil, 0.055);
  pen.line(top, top + QPointF(0, 0.62));
  pen.line(top, top + QPointF(0.4, 0.17));
  pen.line(top + QPointF(0.4, 0.17), top + QPointF(0, 0.34));
}

void Ink::wasted(general::Cell cell) {
  const QRectF box = inset(square(cell), 0.13);
  const QPointF apex(box.center().x(), box.top() - 0.04);
  Pen pen(painter_, cell.index(), theme_.red_ink, 0.055);
  pen.line(box.bottomLeft(), apex);
  pen.line(apex, box.bottomRight());
  pen.line(box.bottomRight(), box.bottomLeft());
}

void Ink::conflict(general::Cell cell) {
  Pen(painter_, cell.index(), theme_.red_ink, 0.09).frame(inset(square(cell), 0.04));
}

void Ink::ring(general::Cell cell, double time) {
  Pen(painter_, cell.index(), theme_.red_ink, 0.05).loop(inset(square(cell), -0.03), time);
}

void Ink::advice(general::Cell cell) {
  Pen(painter_, cell.index(), theme_.red_ink, 0.09).loop(inset(square(cell), -0.1));
}

void Ink::sight(general::Cell cell) {
  const QPointF centre = square(cell).center();
  Pen pen(painter_, cell.index(), theme_.ink, 0.07);
  painter_.setBrush(faded(theme_.marker, 0.35));
  painter_.drawEllipse(centre, 0.39, 0.39);
  painter_.setBrush(Qt::NoBrush);
  for (const QPointF outward : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
    pen.line(centre + (outward * 0.33), centre + (outward * 0.48));
  }
}

void Ink::cursor(general::Cell cell) {
  const QRectF box = inset(square(cell), 0.05);
  painter_.fillRect(box, faded(theme_.ink, 0.1));
  Pen(painter_, 0, theme_.ink, 0.075);
  for (const QPointF corner :
       {box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()}) {
    const QPointF inward = (box.center() - corner) * 0.5;
    painter_.drawLine(corner, corner + QPointF(inward.x(), 0));
    painter_.drawLine(corner, corner + QPointF(0, inward.y()));
  }
}

void Ink::heat(general::Cell cell, double share, bool likeliest) {
  painter_.setRenderHint(QPainter::Antialiasing);
  // Squared, since most chances are within a half of the best.
  painter_.fillRect(inset(square(cell), 0.03), faded(theme_.heat, 0.04 + (0.8 * share * share)));
  if (likeliest) Pen(painter_, cell.index(), theme_.ink, 0.06).frame(inset(square(cell), 0.1));
}

void Ink::lay_along(general::Ship ship) {
  painter_.setRenderHint(QPainter::Antialiasing);
  const QRectF first = square(ship.origin());
  if (ship.direction() == Direction::across) {
    painter_.translate(first.left(), first.center().y());
  } else {
    painter_.translate(first.center().x(), first.top() + ship.length());
    painter_.rotate(-90);
  }
}

QPainterPath Ink::hull(double length, std::uint64_t seed) {
  constexpr double kBeam = 0.37;
  Pen pen(painter_, seed, theme_.ink, 0);
  const auto at = [&](double x, double y) { return pen.near({x, y}, 0.022); };
  const double shoulder = length - std::min(0.85, 0.62 * length);
  const auto curve = [](QPainterPath& path, const std::array<QPointF, 3>& points) {
    path.cubicTo(points[0], points[1], points[2]);
  };
  const QPointF start = at(0.27, -kBeam);
  QPainterPath path(start);
  curve(path, {at(0.2 + (shoulder / 3), -kBeam - 0.02), at(0.1 + (shoulder * 0.7), -kBeam - 0.02),
               at(shoulder, -kBeam)});
  curve(path, {at(shoulder + 0.3, -kBeam), at(length - 0.18, -0.2), at(length - 0.02, 0)});
  curve(path, {at(length - 0.18, 0.2), at(shoulder + 0.3, kBeam), at(shoulder, kBeam)});
  curve(path, {at(0.1 + (shoulder * 0.7), kBeam + 0.02), at(0.2 + (shoulder / 3), kBeam + 0.02),
               at(0.27, kBeam)});
  curve(path, {at(0.01, kBeam - 0.02), at(0.01, -kBeam + 0.02), start});
  return path;
}

/// Twice over, as one goes over a line with a ballpoint.
void Ink::outline(const QPainterPath& hull, const QColor& colour, Qt::PenStyle style) {
  if (style == Qt::SolidLine) {
    Pen(painter_, 0, faded(colour, 0.4), 0.035);
    painter_.drawPath(hull.translated(0.025, 0.035));
  }
  Pen(painter_, 0, colour, 0.06, style);
  painter_.drawPath(hull);
}

void Ink::superstructure(int length, const QColor& colour, const QColor& fill) {
  for (int deck = 0; deck < length; ++deck) {
    Pen pen(painter_, deck, colour, 0.045);
    const bool at_bow = deck == length - 1;
    const QPointF centre(deck + (at_bow ? 0.36 : 0.6), 0);
    const bool is_bridge = deck > 0 && !at_bow;
    if (!is_bridge) {
      pen.line(centre, centre + QPointF(at_bow ? 0.37 : -0.38, 0));
    }
    painter_.setBrush(fill);
    if (is_bridge) {
      painter_.drawRoundedRect(QRectF(deck + 0.14, -0.19, 0.72, 0.38), 0.08, 0.08);
      painter_.setBrush(colour);
      for (const double x : {0.38, 0.62}) painter_.drawEllipse({deck + x, 0}, 0.04, 0.04);
    } else {
      painter_.drawEllipse(centre, 0.15, 0.15);
    }
  }
}

}  // namespace seabattle::gui
