#include "gui/field_view.h"

#include <QMouseEvent>
#include <cmath>
#include <utility>

#include "gui/ink.h"
#include "gui/wording.h"

namespace seabattle::gui {

FieldView::FieldView(QWidget* parent) : QWidget(parent) { setMouseTracking(true); }

void FieldView::show_state(FieldState state) {
  state_ = std::move(state);
  setCursor(state_.takes_input ? Qt::PointingHandCursor : Qt::ArrowCursor);
  update();
}

void FieldView::show_aim(std::optional<Cell> cell) {
  aim_ = cell;
  update();
}

QPoint FieldView::centre_of(Cell cell) const {
  return (QPointF(cell.column() + 1.5, cell.row() + 1.5) * side()).toPoint();
}

void FieldView::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::current();
  QPainter painter(this);
  paint_labels(painter);
  painter.scale(side(), side());
  painter.translate(1, 1);

  Ink ink(painter, theme);
  ink.frame(QRectF(0, 0, kBoardSize, kBoardSize).adjusted(-0.07, -0.07, 0.07, 0.07),
            faded(theme.ink, state_.in_play ? 1 : 0.55), state_.in_play ? 0.11 : 0.05);
  paint_ships(ink);
  paint_marks(ink);
  if (state_.in_hand) ink.ship_in_hand(*state_.in_hand, state_.hand_fits);
  if (aim_) ink.cursor(*aim_);
  paint_list(ink);
}

void FieldView::mouseMoveEvent(QMouseEvent* event) {
  // Only a change counts, so that a resting mouse does not fight the arrow keys.
  const std::optional<Cell> cell = cell_at(event->position());
  if (std::exchange(under_mouse_, cell) != cell && cell) Q_EMIT hovered(*cell);
}

void FieldView::mousePressEvent(QMouseEvent* event) {
  if (const std::optional<Cell> cell = cell_at(event->position()))
    Q_EMIT pressed(*cell, event->button());
}

void FieldView::mouseDoubleClickEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton) mousePressEvent(event);
}

std::optional<Cell> FieldView::cell_at(QPointF point) const {
  const auto column = static_cast<int>(std::floor(point.x() / side())) - 1;
  const auto row = static_cast<int>(std::floor(point.y() / side())) - 1;
  if (!Cell::exists(column, row)) return std::nullopt;
  return Cell(column, row);
}

void FieldView::paint_labels(QPainter& painter) const {
  painter.setPen(Theme::current().pencil);
  const QSizeF size(side(), side());
  for (int i = 0; i < kBoardSize; ++i) {
    const double along = (i + 1) * side();
    painter.drawText(QRectF(QPointF(along, 0), size), Qt::AlignCenter, Wording::column(i));
    painter.drawText(QRectF(QPointF(-0.1 * side(), along), size), Qt::AlignCenter, Wording::row(i));
  }
}

void FieldView::paint_ships(Ink& ink) const {
  const CellSet sunk = state_.shots.sunk();
  for (const Ship ship : state_.ships) {
    if (!sunk.contains(ship.cells())) ink.ship(ship);
  }
  for (const Cell cell : sunk) {
    const std::optional<Ship> wreck = Ship::from_cells(sunk.group_at(cell));
    if (wreck && wreck->origin() == cell) ink.wreck(*wreck);
  }
}

void FieldView::paint_marks(Ink& ink) const {
  const Position& shots = state_.shots;
  for (const Cell cell : state_.forbidden | ~(shots.open() | shots.fired())) ink.ripple(cell);
  for (const Cell cell : shots.misses()) ink.miss(cell);
  for (const Cell cell : shots.hits() | shots.sunk()) ink.hit(cell);
  if (state_.last_shot) ink.ring(*state_.last_shot);
}

void FieldView::paint_list(Ink& ink) const {
  constexpr double kDeck = 0.365;
  constexpr double kGap = (kBoardSize - (Fleet::kCells * kDeck)) / (Fleet::kShips - 1);
  double left = 0;
  for (int length = kLongestShip; length >= 1; --length) {
    const int all = ShipCounts::full_fleet()[length];
    for (int i = 0; i < all; ++i) {
      ink.token({left, kBoardSize + 0.4, length * kDeck, kDeck}, i >= all - state_.listed[length]);
      left += (length * kDeck) + kGap;
    }
  }
}

}  // namespace seabattle::gui
