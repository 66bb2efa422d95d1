#include "gui/paper/paper.h"

#include <QPainter>
#include <algorithm>

#include "gui/paper/theme.h"

namespace seabattle::gui {

Paper::Paper(bool with_margin) : with_margin_(with_margin) {
  setAttribute(Qt::WA_OpaquePaintEvent);
}

QTransform Paper::to_pixels() const {
  // Whole pixels, so that the fields' widgets lie exactly on the rules.
  const int side = std::max(1, std::min(width() / kColumns, height() / kRows));
  const QPoint corner((width() - (kColumns * side)) / 2, (height() - (kRows * side)) / 2);
  return QTransform::fromTranslate(corner.x(), corner.y()).scale(side, side);
}

void Paper::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::of(*this);
  QPainter painter(this);
  painter.fillRect(rect(), theme.paper);
  // One pixel of the screen, whatever its scale.
  painter.setPen(QPen(theme.rule, 0));
  const QRect first = to_pixels().mapRect(QRect(0, 0, 1, 1));
  for (int x = first.x() % first.width(); x < width(); x += first.width()) {
    painter.drawLine(x, 0, x, height());
  }
  for (int y = first.y() % first.height(); y < height(); y += first.height()) {
    painter.drawLine(0, y, width(), y);
  }
  if (with_margin_) {
    painter.fillRect(first.x() + (kMargin * first.width()), 0, 2, height(),
                     faded(theme.red_ink, 0.45));
  }
}

void Paper::resizeEvent(QResizeEvent* /*event*/) {
  const QTransform transform = to_pixels();
  for (const Place& place : places_) {
    const QFont font = handwriting(place.font_height * transform.m22());
    place.widget->setFont(font);
    // Some of Qt's widgets have a font of their class's, and would not inherit this one.
    for (QWidget* part : place.widget->findChildren<QWidget*>()) part->setFont(font);
    place.widget->setGeometry(transform.mapRect(place.squares).toRect());
  }
}

}  // namespace seabattle::gui

#include "moc_paper.cpp"
