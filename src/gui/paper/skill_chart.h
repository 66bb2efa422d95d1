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

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  std::vector<play::SkillTrend::Point> points_;
};

}  // namespace seabattle::gui
