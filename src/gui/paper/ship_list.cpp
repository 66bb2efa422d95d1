#include "gui/paper/ship_list.h"

#include <algorithm>

#include "gui/paper/caption.h"
#include "gui/paper/field_layout.h"
#include "gui/paper/ink.h"

namespace seabattle::gui {
namespace {

/// In squares.
class ShipListPainter {
 public:
  ShipListPainter(QPainter& painter, const Theme& theme, double side, const play::FieldState& field)
      : painter_(painter), theme_(theme), side_(side), field_(field), ships_(field.list()) {}

  void paint() {
    constexpr double kSmallestDeck = 0.26;
    constexpr double kLeastGap = 0.15;
    const double for_decks = kRow.width() - ((count() - 1) * kLeastGap) - (count() * letter_room());
    const double deck = std::min(kRow.height(), for_decks / field_.rules().ship_cells());
    if (deck >= kSmallestDeck) {
      paint_tokens(deck);
    } else {
      paint_figures();
    }
    if (field_.unlisted_kills() == 0) return;
    write({kRow.right() + 0.05, kRow.top(), 0.95, kRow.height()},
          QStringLiteral("–%1").arg(field_.unlisted_kills()), theme_.red_ink);
  }

 private:
  static constexpr QRectF kRow{FieldLayout::kUsualBoard.left(),
                               FieldLayout::kUsualBoard.bottom() + 0.35,
                               FieldLayout::kUsualBoard.width(), 0.43};

  double count() const { return static_cast<double>(ships_.size()); }
  double letter_room() const { return ships_.front().number ? 0.36 : 0; }

  static QString letter_of(const play::ListedShip& ship) {
    return ship.number ? QString(QLatin1Char(ship_letter(*ship.number))) : QString();
  }

  void paint_tokens(double deck) {
    constexpr double kWidestGap = 0.7;
    const double taken = (field_.rules().ship_cells() * deck) + (count() * letter_room());
    const double gap = std::min(kWidestGap, (kRow.width() - taken) / std::max(1.0, count() - 1));
    double left = kRow.center().x() - ((taken + ((count() - 1) * gap)) / 2);
    for (const play::ListedShip& ship : ships_) {
      write({left, kRow.top(), letter_room(), kRow.height()}, letter_of(ship), theme_.pencil);
      const QRectF box(left + letter_room(), kRow.center().y() - (deck / 2), ship.length * deck,
                       deck);
      draw([&](Ink& ink) { ink.token(box, ship.present); });
      strike_if_sunk(ship, box);
      left = box.right() + gap;
    }
  }

  void paint_figures() {
    const double step = std::min(0.9, (kRow.width() + letter_room()) / count());
    QRectF box(kRow.center().x() - (step * count() / 2), kRow.top(), step, kRow.height());
    for (const play::ListedShip& ship : ships_) {
      write(box, QString::number(ship.length) + letter_of(ship),
            ship.present ? theme_.ink : faded(theme_.pencil, 0.6));
      strike_if_sunk(ship, box.adjusted(0.08, 0, -0.08, 0));
      box.translate(step, 0);
    }
  }

  void strike_if_sunk(const play::ListedShip& ship, const QRectF& box) {
    if (!ship.present && !field_.in_hand) draw([&](Ink& ink) { ink.strike(box); });
  }

  template <class Drawing>
  void draw(const Drawing& drawing) {
    painter_.save();
    painter_.scale(side_, side_);
    Ink ink(painter_, theme_);
    drawing(ink);
    painter_.restore();
  }

  void write(const QRectF& box, const QString& text, const QColor& colour) {
    if (text.isEmpty()) return;
    painter_.setPen(colour);
    painter_.setFont(handwriting((text.size() > 1 ? 0.5 : 0.58) * side_));
    const QRectF with_room = box.adjusted(0, -0.2, 0, 0.25);
    write_fitted(painter_, QTransform::fromScale(side_, side_).mapRect(with_room), Qt::AlignCenter,
                 text);
  }

  QPainter& painter_;
  const Theme& theme_;
  double side_;
  const play::FieldState& field_;
  std::vector<play::ListedShip> ships_;
};

}  // namespace

void paint_ship_list(QPainter& painter, const Theme& theme, double side,
                     const play::FieldState& field) {
  ShipListPainter(painter, theme, side, field).paint();
}

}  // namespace seabattle::gui
