#include "gui/paper/progress_chart.h"

#include <QMouseEvent>
#include <QPainter>
#include <QSignalBlocker>
#include <algorithm>

#include "gui/paper/theme.h"

namespace seabattle::gui {

ProgressChart::ProgressChart() {
  setOrientation(Qt::Horizontal);
  setFocusPolicy(Qt::StrongFocus);
  setCursor(Qt::PointingHandCursor);
  setAccessibleName(tr("Shot"));
}

void ProgressChart::show_review(const play::Review& review) {
  shots_ = review.record().game.shots();
  reviews_ = review.shots();
  ship_cells_ = review.rules().ship_cells();
  viewer_ = review.viewer();
  const QSignalBlocker quiet(this);
  setRange(0, review.steps());
  setValue(review.step());
  update();
}

QPen ProgressChart::pen_for(bool viewer, const QWidget& widget, double side) {
  const Theme& theme = Theme::of(widget);
  return {viewer ? theme.ink : theme.red_ink, 0.07 * side, viewer ? Qt::SolidLine : Qt::DashLine,
          Qt::RoundCap, Qt::RoundJoin};
}

void ProgressChart::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::of(*this);
  const QRectF box = plot();
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.fillRect(QRectF(box.topLeft(), point(value(), 0)), faded(theme.ink, 0.07));
  painter.setPen(QPen(theme.pencil, 0.04 * side()));
  painter.drawPolyline(QPolygonF{box.topLeft(), box.bottomLeft(), box.bottomRight()});
  const QRectF scale(0, 0, box.left() - (0.2 * side()), height());
  painter.drawText(scale, Qt::AlignRight | Qt::AlignTop, QString::number(ship_cells_));
  painter.drawText(scale, Qt::AlignRight | Qt::AlignBottom, QStringLiteral("0"));
  painter.save();
  painter.translate(0, height());
  painter.rotate(-90);
  painter.drawText(QRectF(0, 0, height(), box.left()), Qt::AlignCenter, tr("hits"));
  painter.restore();

  for (const Side player : kSides) {
    QPolygonF line{point(0, 0)};
    QPolygonF wasted;
    int hits = 0;
    for (std::size_t i = 0; i < shots_.size(); ++i) {
      if (shots_[i].shooter != player) continue;
      const int step = static_cast<int>(i) + 1;
      line << point(step - 1, hits);
      hits += shots_[i].answer == Answer::miss ? 0 : 1;
      line << point(step, hits);
      if (i < reviews_.size() && reviews_[i].wasted()) wasted << line.back();
    }
    QPen pen = pen_for(player == viewer_, *this, side());
    painter.setPen(pen);
    painter.drawPolyline(line << point(maximum(), hits));
    painter.setPen(QPen(pen.color(), 0.04 * side()));
    painter.setBrush(theme.paper);
    const double size = 0.15 * side();
    for (const QPointF at : wasted) {
      painter.drawPolygon(QPolygonF{{0, -size}, {size, size}, {-size, size}}.translated(at));
    }
  }
  painter.setPen(QPen(theme.ink, (hasFocus() ? 0.1 : 0.04) * side(), Qt::SolidLine, Qt::RoundCap));
  painter.drawLine(point(value(), 0), point(value(), ship_cells_));
}

void ProgressChart::mousePressEvent(QMouseEvent* event) { mouseMoveEvent(event); }

void ProgressChart::mouseMoveEvent(QMouseEvent* event) {
  setValue(qRound((event->position().x() - plot().left()) / plot().width() * maximum()));
}

QRectF ProgressChart::plot() const {
  return QRectF(rect()).adjusted(side(), 0.25 * side(), -0.25 * side(), -0.25 * side());
}

QPointF ProgressChart::point(int step, int hits) const {
  const QRectF box = plot();
  return {box.left() + (box.width() * step / std::max(maximum(), 1)),
          box.bottom() - (box.height() * std::min(hits, ship_cells_) / ship_cells_)};
}

}  // namespace seabattle::gui

#include "moc_progress_chart.cpp"
