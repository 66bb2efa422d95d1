#pragma once

#include <QWidget>
#include <vector>

#include "play/skill_trend.h"

namespace seabattle::gui {

/// The player's skill from game to game. A game with the hint is a hollow dot, off the line.
class SkillChart : public QWidget {
  Q_OBJECT

 public:
  void show_trend(const play::SkillTrend& trend);
  const std::vector<play::SkillTrend::Point>& points() const { return points_; }

  /// Where the scale begins. From 0, a good player's progress would look flat.
  double floor() const;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  QRectF plot() const;
  double y_of(double skill) const;
  void paint_heading(QPainter& painter) const;
  void paint_scale(QPainter& painter) const;
  void paint_games(QPainter& painter) const;

  std::vector<play::SkillTrend::Point> points_;
};

}  // namespace seabattle::gui
