#include "gui/paper.h"

#include <QPainter>
#include <QStyle>
#include <algorithm>

#include "gui/theme.h"

namespace seabattle::gui {

Paper::Paper(QWidget* parent) : QWidget(parent) { follow_theme(); }

QLabel* Paper::put_label(const char* name, const QRectF& squares, double font_height) {
  auto* label = put(new QLabel, squares, font_height);
  label->setObjectName(QLatin1String(name));
  label->setTextFormat(Qt::PlainText);
  label->setAlignment(Qt::AlignCenter);
  label->setWordWrap(true);
  return label;
}

void Paper::set_tone(QLabel* label, const char* tone) {
  if (label->property("tone") == QLatin1String(tone)) return;
  label->setProperty("tone", QLatin1String(tone));
  label->style()->unpolish(label);
  label->style()->polish(label);
}

QTransform Paper::to_pixels() const {
  // Whole pixels, so that the fields' widgets lie exactly on the rules.
  const int side = std::max(1, std::min(width() / kColumns, height() / kRows));
  const QPoint corner((width() - (kColumns * side)) / 2, (height() - (kRows * side)) / 2);
  return QTransform::fromTranslate(corner.x(), corner.y()).scale(side, side);
}

void Paper::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.fillRect(rect(), Theme::current().paper);
  const QRect first = to_pixels().mapRect(QRect(0, 0, 1, 1));
  for (int x = first.x() % first.width(); x < width(); x += first.width()) {
    painter.fillRect(x, 0, 1, height(), Theme::current().rule);
  }
  for (int y = first.y() % first.height(); y < height(); y += first.height()) {
    painter.fillRect(0, y, width(), 1, Theme::current().rule);
  }
}

void Paper::resizeEvent(QResizeEvent* /*event*/) { lay_out(); }

void Paper::follow_theme() {
  setStyleSheet(Theme::current().style_sheet());
  lay_out();
}

void Paper::lay_out() {
  const QTransform transform = to_pixels();
  for (const Place& place : places_) {
    QFont scaled = place.widget->font();
    scaled.setPixelSize(std::max(1, qRound(place.font_height * transform.m22())));
    place.widget->setFont(scaled);
    place.widget->setGeometry(transform.mapRect(place.squares).toRect());
  }
}

}  // namespace seabattle::gui
