#include "gui/paper/field_view.h"

#include <QMouseEvent>
#include <algorithm>
#include <cmath>
#include <utility>

#include "base/percent.h"
#include "gui/paper/field_access.h"
#include "gui/paper/ink.h"
#include "gui/play/speech.h"
#include "gui/system/keys.h"

namespace seabattle::gui {

FieldView::FieldView(const char* name) {
  make_fields_accessible();
  setObjectName(QLatin1String(name));
  setMouseTracking(true);
  setFocusPolicy(Qt::StrongFocus);
  animation_.setStartValue(0.0);
  animation_.setEndValue(1.0);
  animation_.setEasingCurve(QEasingCurve::OutQuad);
  connect(&animation_, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void FieldView::show_state(play::FieldState state) {
  if (state == state_) return;
  const general::Position before = state_.shots;
  const std::optional<general::Ship> held = state_.in_hand;
  state_ = std::move(state);
  const general::Position& after = state_.shots;
  if (after != before) {
    animation_.stop();
    const general::CellSet sinking = after.sunk() - before.sunk();
    appearing_ = sinking | (before.open() - after.open());
    const bool one_more =
        after.fired().contains(before.fired()) && after.fired().size() == before.fired().size() + 1;
    if (one_more && isVisible()) {
      animation_.setDuration(sinking.empty() ? 350 : 600);
      animation_.start();
    }
  }
  if (state_.in_hand && state_.in_hand != held) aim_at(state_.in_hand->origin());
  setCursor(state_.takes_input ? Qt::PointingHandCursor : Qt::ArrowCursor);
  update();
}

void FieldView::aim_at(general::Cell cell) {
  aim_ = cell;
  if (hasFocus()) announce_aim(*this);
  update();
}

QRect FieldView::box_of(general::Cell cell) const {
  return QTransform::fromScale(side(), side()).mapRect(Ink::square(cell).translated(1, 1)).toRect();
}

std::optional<general::Cell> FieldView::cell_at(QPointF point) const {
  const auto column = static_cast<int>(std::floor(point.x() / side())) - 1;
  const auto row = static_cast<int>(std::floor(point.y() / side())) - 1;
  if (!general::Cell::exists(column, row)) return std::nullopt;
  return general::Cell(column, row);
}

void FieldView::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::of(*this);
  QPainter painter(this);
  paint_labels(painter);
  painter.save();
  painter.scale(side(), side());
  painter.translate(1, 1);

  // The paper's own rules are too faint to count cells by.
  painter.setPen(QPen(faded(theme.ink, 0.14), 0));
  for (int i = 1; i < kBoardSize; ++i) {
    painter.drawLine(i, 0, i, kBoardSize);
    painter.drawLine(0, i, kBoardSize, i);
  }
  Ink ink(painter, theme);
  Pen(painter, 1, state_.in_play ? theme.ink : theme.pencil, state_.in_play ? 0.12 : 0.04)
      .frame(inset({0, 0, kBoardSize, kBoardSize}, -0.07));
  paint_heat(ink);
  paint_ships(ink);
  paint_marks(ink);
  if (state_.in_hand) {
    ink.ship_in_hand(*state_.in_hand, state_.hand_fits);
  } else if ((state_.takes_input && under_mouse_) ||
             (window()->focusWidget() == this && keys_in_use_)) {
    ink.cursor(aim_);
  }
  paint_list(ink);
  painter.restore();
  paint_chances(painter);
}

void FieldView::showEvent(QShowEvent* event) {
  pressed_since_shown_ = false;
  QWidget::showEvent(event);
}

void FieldView::keyPressEvent(QKeyEvent* event) {
  keys_in_use_ = true;
  update();
  const std::optional<QPoint> step = arrow_step(*event);
  if (!step || state_.in_hand) {
    QWidget::keyPressEvent(event);
    return;
  }
  aim_at({std::clamp(aim_.column() + step->x(), 0, kBoardSize - 1),
          std::clamp(aim_.row() + step->y(), 0, kBoardSize - 1)});
}

void FieldView::focusInEvent(QFocusEvent* event) {
  // Enter will act on the cursor, so it must show.
  keys_in_use_ = true;
  QWidget::focusInEvent(event);
  announce_aim(*this);
}

void FieldView::mouseMoveEvent(QMouseEvent* event) {
  // Only a change counts, so that a resting mouse does not fight the arrow keys.
  const std::optional<general::Cell> cell = cell_at(event->position());
  if (under_mouse_ == cell) return;
  under_mouse_ = cell;
  if (dragged_) dragged_ = true;
  update();
  if (!cell) return;
  aim_at(*cell);
  Q_EMIT hovered(*cell);
}

void FieldView::mousePressEvent(QMouseEvent* event) {
  under_mouse_ = cell_at(event->position());
  if (!under_mouse_) return;
  keys_in_use_ = false;
  pressed_since_shown_ = true;
  if (event->button() == Qt::LeftButton) dragged_ = false;
  aim_at(*under_mouse_);
  Q_EMIT pressed(*under_mouse_, event->button());
}

void FieldView::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() != Qt::LeftButton || !dragged_) return;
  const bool dragged = *dragged_;
  dragged_.reset();
  Q_EMIT released(dragged);
}

void FieldView::mouseDoubleClickEvent(QMouseEvent* event) {
  const bool counts = takes_double_clicks_ || event->button() != Qt::LeftButton;
  if (counts && pressed_since_shown_) mousePressEvent(event);
}

double FieldView::time_of(general::Cell cell) const {
  return is_animating() && appearing_.contains(cell) ? animation_.currentValue().toDouble() : 1;
}

void FieldView::paint_labels(QPainter& painter) const {
  painter.setPen(Theme::of(*this).pencil);
  const QSizeF size(side(), side());
  for (int i = 0; i < kBoardSize; ++i) {
    const double along = (i + 1) * side();
    painter.drawText(QRectF(QPointF(along, 0), size), Qt::AlignCenter,
                     QString::fromStdString(state_.labels.column(i, window_language())));
    painter.drawText(QRectF(QPointF(-0.1 * side(), along), size), Qt::AlignCenter,
                     QString::fromStdString(state_.labels.row(i, window_language())));
  }
}

void FieldView::paint_heat(Ink& ink) const {
  if (!state_.heat) return;
  const float highest = std::ranges::max(*state_.heat);
  for (const general::Cell cell : general::CellSet::all()) {
    const float chance = (*state_.heat)[cell];
    if (chance > 0) ink.heat(cell, chance / highest, state_.likeliest.contains(cell));
  }
}

void FieldView::paint_chances(QPainter& painter) const {
  if (!state_.heat) return;
  painter.setPen(Theme::of(*this).ink);
  painter.setFont(handwriting(0.5 * side()));
  for (const general::Cell cell : state_.with_figures()) {
    painter.drawText(box_of(cell).adjusted(0, 2, 0, 0), Qt::AlignCenter,
                     QString::fromStdString(percent((*state_.heat)[cell])));
  }
}

void FieldView::paint_ships(Ink& ink) const {
  const general::CellSet sunk = state_.shots.sunk();
  for (const general::Ship ship : state_.ships) {
    if (!sunk.contains(ship.cells())) ink.ship(ship);
  }
  for (const general::Ship wreck : state_.wrecks()) ink.wreck(wreck, time_of(wreck.origin()));
}

void FieldView::paint_marks(Ink& ink) const {
  const general::Position& shots = state_.shots;
  for (const general::Cell cell : state_.water()) {
    ink.ripple(cell, time_of(cell));
  }
  for (const general::Cell cell : state_.notes) ink.note(cell);
  for (const general::Cell cell : state_.wasted) ink.wasted(cell);
  for (const general::Cell cell : shots.misses()) ink.miss(cell, time_of(cell));
  for (const general::Cell cell : shots.hits() | shots.sunk()) {
    ink.hit(cell, cell == state_.last_shot ? time_of(cell) : 1);
  }
  for (const general::Cell cell : state_.conflicts) ink.conflict(cell);
  if (state_.advised) ink.advice(*state_.advised);
  if (state_.last_shot) ink.ring(*state_.last_shot, time_of(*state_.last_shot));
}

void FieldView::paint_list(Ink& ink) const {
  constexpr double kDeck = 0.43;
  constexpr double kGap =
      (kBoardSize - (general::Fleet::kCells * kDeck)) / (general::Fleet::kShips - 1);
  double left = 0;
  for (int length = kLongestShip; length >= 1; --length) {
    const int all = general::ShipCounts::full_fleet()[length];
    for (int i = 0; i < all; ++i) {
      const QRectF box(left, kBoardSize + 0.35, length * kDeck, kDeck);
      const bool listed = i >= all - state_.listed[length];
      ink.token(box, listed);
      if (!listed && !state_.in_hand) ink.strike(box);
      left += (length * kDeck) + kGap;
    }
  }
}

}  // namespace seabattle::gui

#include "moc_field_view.cpp"
