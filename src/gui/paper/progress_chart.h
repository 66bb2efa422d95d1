#pragma once

#include <QAbstractSlider>
#include <vector>

#include "play/review.h"

namespace seabattle::gui {

/// Both players' hits as the game went on, with the wasted shots. It is also the slider that steps
/// through the game.
class ProgressChart : public QAbstractSlider {
  Q_OBJECT

 public:
  ProgressChart();

  void show_review(const play::Review& review);

  /// The viewer's line is whole and blue, the other's broken and red.
  static QPen pen_for(bool viewer, const QWidget& widget, double side);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;

 private:
  double side() const { return font().pixelSize() * 2.0; }
  QRectF plot() const;
  QPointF point(int step, int hits) const;

  std::vector<general::Shot> shots_;
  std::vector<general::ShotReview> reviews_;
  int ship_cells_ = 1;
  Side viewer_;
};

}  // namespace seabattle::gui
