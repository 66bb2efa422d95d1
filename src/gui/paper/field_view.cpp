#include "gui/paper/field_view.h"

#include <QMouseEvent>
#include <algorithm>
#include <cmath>
#include <utility>

#include "base/percent.h"
#include "gui/paper/field_access.h"
#include "gui/paper/ink.h"
#include "gui/paper/ship_list.h"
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
  const general::CellSet sunk_before = state_.sunk();
  state_ = std::move(state);
  const general::Position& after = state_.shots;
  if (after.rules() != before.rules()) {
    aim_ = nearest(aim_.column(), aim_.row());
    under_mouse_.reset();
  }
  if (after != before) {
    animation_.stop();
    const general::CellSet sinking = state_.sunk() - sunk_before;
    appearing_ = sinking | (before.open() - after.open());
    const general::CellSet fresh = after.fired() - before.fired();
    const bool one_turn_more = after.fired().contains(before.fired()) && !fresh.empty() &&
                               (fresh.size() == 1 || fresh == state_.last_shots);
    if (one_turn_more && isVisible()) {
      animation_.setDuration(sinking.empty() ? 350 : 600);
      animation_.start();
    }
  }
  if (state_.in_hand && state_.in_hand != held) aim_at(state_.in_hand->origin());
  setCursor(state_.takes_input ? Qt::PointingHandCursor : Qt::ArrowCursor);
  update();
}

void FieldView::aim_at(general::Cell cell) {
  aim_ = nearest(cell.column(), cell.row());
  if (hasFocus()) announce_aim(*this);
  update();
}

QRect FieldView::box_of(general::Cell cell) const {
  return to_pixels().mapRect(Ink::square(cell)).toRect();
}

std::optional<general::Cell> FieldView::cell_at(QPointF point) const {
  const QPointF in_cells = to_pixels().inverted().map(point);
  // Rounding must not give a cell's first pixel to its neighbour.
  constexpr double kRounding = 1e-9;
  const auto column = static_cast<int>(std::floor(in_cells.x() + kRounding));
  const auto row = static_cast<int>(std::floor(in_cells.y() + kRounding));
  if (!state_.rules().has(column, row)) return std::nullopt;
  return general::Cell(column, row);
}

void FieldView::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::of(*this);
  QPainter painter(this);
  paint_labels(painter);
  painter.save();
  painter.setTransform(to_pixels(), true);
  paint_grid(painter);
  Ink ink(painter, theme);
  paint_heat(ink);
  paint_ships(ink);
  paint_marks(ink);
  if (state_.in_hand) {
    ink.ship_in_hand(*state_.in_hand, state_.hand_fits);
  } else if ((state_.takes_input && under_mouse_) ||
             (window()->focusWidget() == this && keys_in_use_)) {
    ink.cursor(aim_);
  }
  painter.restore();
  paint_chances(painter);
  paint_tags(painter);
  paint_ship_list(painter, theme, side(), state_);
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
  aim_at(nearest(aim_.column() + step->x(), aim_.row() + step->y()));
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

QTransform FieldView::to_pixels() const {
  return FieldLayout(state_.rules()).to_squares() * QTransform::fromScale(side(), side());
}

general::Cell FieldView::nearest(int column, int row) const {
  return {std::clamp(column, 0, state_.rules().width() - 1),
          std::clamp(row, 0, state_.rules().height() - 1)};
}

double FieldView::time_of(general::Cell cell) const {
  return is_animating() && appearing_.contains(cell) ? animation_.currentValue().toDouble() : 1;
}

void FieldView::paint_grid(QPainter& painter) const {
  const Theme& theme = Theme::of(*this);
  const FieldLayout layout(state_.rules());
  const int columns = state_.rules().width();
  const int rows = state_.rules().height();
  const QRectF board(0, 0, columns, rows);
  if (!layout.follows_paper()) painter.fillRect(board, theme.paper);
  // The paper's own rules are too faint to count cells by.
  painter.setPen(QPen(faded(theme.ink, layout.follows_paper() ? 0.14 : 0.28), 0));
  for (int column = 1; column < columns; ++column) painter.drawLine(column, 0, column, rows);
  for (int row = 1; row < rows; ++row) painter.drawLine(0, row, columns, row);
  const double thickness = (state_.in_play ? 0.12 : 0.04) / layout.cell_side();
  Pen(painter, 1, state_.in_play ? theme.ink : theme.pencil, thickness)
      .frame(inset(board, -0.07 / layout.cell_side()));
}

void FieldView::paint_labels(QPainter& painter) const {
  const double cell = to_pixels().m11();
  const double room = std::min(cell, side());
  const QPointF corner = to_pixels().map(QPointF());
  painter.setPen(Theme::of(*this).pencil);
  if (cell < side()) painter.setFont(handwriting(std::min(0.66 * side(), 0.76 * cell)));
  for (int column = 0; column < state_.rules().width(); ++column) {
    painter.drawText(QRectF(corner + QPointF(column * cell, -room), QSizeF(cell, room)),
                     Qt::AlignCenter | Qt::TextDontClip,
                     QString::fromStdString(state_.labels.column(column, window_language())));
  }
  for (int row = 0; row < state_.rules().height(); ++row) {
    const QPointF left(-room - (0.1 * side()), row * cell);
    painter.drawText(QRectF(corner + left, QSizeF(room, cell)), Qt::AlignCenter | Qt::TextDontClip,
                     QString::fromStdString(state_.labels.row(row, window_language())));
  }
}

void FieldView::paint_heat(Ink& ink) const {
  if (!state_.heat) return;
  const float highest = std::ranges::max(*state_.heat);
  for (const general::Cell cell : state_.rules().cells()) {
    const float chance = (*state_.heat)[cell];
    if (chance > 0) ink.heat(cell, chance / highest, state_.likeliest.contains(cell));
  }
}

void FieldView::paint_chances(QPainter& painter) const {
  if (!state_.heat) return;
  painter.setPen(Theme::of(*this).ink);
  painter.setFont(handwriting(std::max(0.5 * to_pixels().m11(), 0.4 * side())));
  for (const general::Cell cell : state_.with_figures()) {
    painter.drawText(box_of(cell).adjusted(0, 2, 0, 0), Qt::AlignCenter | Qt::TextDontClip,
                     QString::fromStdString(percent((*state_.heat)[cell])));
  }
}

void FieldView::paint_ships(Ink& ink) const {
  const general::CellSet sunk = state_.sunk();
  for (const general::Ship ship : state_.ships) {
    if (!sunk.contains(ship.cells())) ink.ship(ship);
  }
  for (const general::Ship wreck : state_.wrecks()) ink.wreck(wreck, time_of(wreck.origin()));
  for (const general::Cell cell : state_.wreckage()) ink.wreckage(cell);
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
    ink.hit(cell, state_.last_shots.contains(cell) ? time_of(cell) : 1);
  }
  for (const general::Cell cell : state_.conflicts) ink.conflict(cell);
  for (const general::Cell cell : state_.advised) ink.advice(cell);
  for (const general::Cell cell : state_.last_shots) ink.ring(cell, time_of(cell));
  if (state_.rules().turn() != Turn::salvo) return;
  for (const general::Cell cell : state_.aimed | state_.in_flight) ink.sight(cell);
}

/// Ships' letters, and the question marks of hits that may be a sunk ship's.
void FieldView::paint_tags(QPainter& painter) const {
  const Theme& theme = Theme::of(*this);
  const double size = std::max(0.45 * to_pixels().m11(), 0.36 * side());
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setFont(handwriting(1.25 * size));
  const auto tag = [&](general::Cell cell, char letter) {
    QRectF box(0, 0, size, size);
    box.moveTopRight(QRectF(box_of(cell)).topRight() + QPointF(0.15 * size, -0.15 * size));
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.paper);
    painter.drawEllipse(box);
    painter.setPen(theme.ink);
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QString(QLatin1Char(letter)));
  };
  for (const general::Cell cell : state_.doubtful()) tag(cell, '?');
  // A ship that is seen whole needs its letter only once.
  general::CellSet lettered = state_.ships.empty() ? state_.shots.struck() : general::CellSet();
  for (const general::Ship ship : state_.ships.empty() ? state_.wrecks() : state_.ships) {
    lettered -= ship.cells();
    lettered.insert(ship.origin());
  }
  for (const general::Cell cell : lettered) {
    if (const std::optional<int> number = state_.ship_number(cell)) tag(cell, ship_letter(*number));
  }
}

}  // namespace seabattle::gui

#include "moc_field_view.cpp"
