#include "gui/paper/skill_chart.h"

#include <QPainter>

#include "gui/paper/theme.h"
#include "gui/play/speech.h"

namespace seabattle::gui {

void SkillChart::show_trend(const play::SkillTrend& trend) {
  points_ = trend.points();
  setAccessibleName(say(trend.summary()));
  update();
}

void SkillChart::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::of(*this);
  const double line = fontMetrics().height();
  const QRectF box = QRectF(rect()).adjusted(2.2 * line, 1.4 * line, -0.5 * line, -0.6 * line);
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(theme.ink);
  painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignTop, accessibleName());
  for (const double share : {0.0, 0.5, 1.0}) {
    const double y = box.bottom() - (share * box.height());
    painter.setPen(QPen(faded(theme.pencil, 0.5), 1));
    painter.drawLine(QLineF(box.left(), y, box.right(), y));
    painter.setPen(theme.pencil);
    painter.drawText(QRectF(0, y - line, 2 * line, 2 * line), Qt::AlignRight | Qt::AlignVCenter,
                     say(play::percentage(share)));
  }

  const double step = box.width() / static_cast<double>(points_.size());
  QPolygonF unaided;
  painter.setPen(QPen(theme.ink, 0.08 * line));
  for (std::size_t i = 0; i < points_.size(); ++i) {
    if (!points_[i].skill) continue;
    const QPointF at(box.left() + (step * (static_cast<double>(i) + 0.5)),
                     box.bottom() - (*points_[i].skill * box.height()));
    painter.setBrush(points_[i].hinted ? theme.paper : theme.ink);
    painter.drawEllipse(at, 0.16 * line, 0.16 * line);
    if (!points_[i].hinted) unaided << at;
  }
  painter.drawPolyline(unaided);
}

}  // namespace seabattle::gui

#include "moc_skill_chart.cpp"
