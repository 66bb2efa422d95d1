#include "gui/paper/skill_chart.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "gui/paper/theme.h"
#include "gui/play/speech.h"

namespace seabattle::gui {
namespace {

void draw_game(QPainter& painter, const Theme& theme, QPointF at, bool hinted) {
  const double line = painter.fontMetrics().height();
  painter.setPen(QPen(theme.ink, 0.08 * line));
  painter.setBrush(hinted ? theme.paper : theme.ink);
  painter.drawEllipse(at, 0.18 * line, 0.18 * line);
}

}  // namespace

void SkillChart::show_trend(const play::SkillTrend& trend) {
  points_ = trend.points();
  setAccessibleName(say(trend.summary()));
  update();
}

double SkillChart::floor() const {
  constexpr double kSteps = 5;
  double lowest = 1 - (1 / kSteps);
  for (const auto& point : points_) lowest = std::min(lowest, point.skill.value_or(1));
  return std::floor(lowest * kSteps) / kSteps;
}

void SkillChart::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  paint_heading(painter);
  paint_scale(painter);
  paint_games(painter);
}

QRectF SkillChart::plot() const {
  const double line = fontMetrics().height();
  return QRectF(rect()).adjusted(2.2 * line, 1.6 * line, -0.5 * line, -0.6 * line);
}

double SkillChart::y_of(double skill) const {
  return plot().top() + (plot().height() * (1 - skill) / (1 - floor()));
}

void SkillChart::paint_heading(QPainter& painter) const {
  const Theme& theme = Theme::of(*this);
  const double line = fontMetrics().height();
  const QRectF box(plot().left(), 0, plot().width(), 1.3 * line);
  painter.setPen(theme.ink);
  painter.drawText(box, Qt::AlignCenter, accessibleName());
  if (std::ranges::none_of(points_, &play::SkillTrend::Point::hinted)) return;
  QRectF legend;
  painter.setPen(theme.pencil);
  painter.drawText(box, Qt::AlignRight | Qt::AlignVCenter, tr("with the hint"), &legend);
  draw_game(painter, theme, {legend.left() - (0.5 * line), box.center().y()}, true);
}

void SkillChart::paint_scale(QPainter& painter) const {
  const Theme& theme = Theme::of(*this);
  const double line = fontMetrics().height();
  for (const double skill : {floor(), (floor() + 1) / 2, 1.0}) {
    const double y = y_of(skill);
    painter.setPen(QPen(faded(theme.pencil, 0.5), 1));
    painter.drawLine(QLineF(plot().left(), y, plot().right(), y));
    painter.setPen(theme.pencil);
    painter.drawText(QRectF(0, y - line, 2 * line, 2 * line), Qt::AlignRight | Qt::AlignVCenter,
                     say(play::percentage(skill)));
  }
}

void SkillChart::paint_games(QPainter& painter) const {
  const double step = plot().width() / static_cast<double>(points_.size());
  double x = plot().left() + (step / 2);
  QPolygonF unaided;
  for (const auto& point : points_) {
    if (point.skill) {
      const QPointF at(x, y_of(*point.skill));
      draw_game(painter, Theme::of(*this), at, point.hinted);
      if (!point.hinted) unaided << at;
    }
    x += step;
  }
  painter.drawPolyline(unaided);
}

}  // namespace seabattle::gui

#include "moc_skill_chart.cpp"
