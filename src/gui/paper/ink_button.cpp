#include "gui/paper/ink_button.h"

#include "gui/paper/caption.h"
#include "gui/paper/pen.h"
#include "gui/paper/theme.h"

namespace seabattle::gui {

InkButton::InkButton(const char* name, const QString& text) : QPushButton(text) {
  setObjectName(QLatin1String(name));
  setAttribute(Qt::WA_Hover);
  setAutoDefault(true);  // Enter presses it, as Space does.
  setCursor(Qt::PointingHandCursor);
  // A click leaves the keys with the field.
  setFocusPolicy(Qt::TabFocus);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize InkButton::sizeHint() const { return {0, font().pixelSize() * 15 / 8}; }

void InkButton::showEvent(QShowEvent* event) {
  pressed_since_shown_ = false;
  QPushButton::showEvent(event);
}

void InkButton::mousePressEvent(QMouseEvent* event) {
  pressed_since_shown_ = true;
  QPushButton::mousePressEvent(event);
}

void InkButton::mouseDoubleClickEvent(QMouseEvent* event) {
  if (takes_double_clicks_ && pressed_since_shown_) QPushButton::mouseDoubleClickEvent(event);
}

void InkButton::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::of(*this);
  const QColor colour = isEnabled() ? theme.ink : faded(theme.pencil, 0.55);
  const double side = font().pixelSize() * 1.5;
  const QRectF box = inset({0, 0, width() / side, height() / side}, 0.13);
  const std::uint64_t seed = stable_hash(objectName().toStdString());
  const bool focused = window()->focusWidget() == this;
  QPainter painter(this);
  painter.save();
  painter.scale(side, side);
  if (!isCheckable()) painter.fillRect(box, theme.paper);
  if (isEnabled() && (focused || underMouse())) {
    painter.fillRect(box, faded(theme.ink, isDown() ? 0.3 : 0.12));
  }
  if (!isCheckable() || focused) Pen(painter, seed, colour, focused ? 0.1 : 0.045).frame(box);
  if (isChecked()) Pen(painter, seed, theme.red_ink, 0.05).loop(inset(box, -0.03));
  painter.restore();
  painter.setPen(colour);
  const double margin = 0.3 * side;
  write_fitted(painter, QRectF(rect()).adjusted(margin, 0.08 * side, -margin, 0),
               Qt::AlignCenter | Qt::TextHideMnemonic, text());
}

}  // namespace seabattle::gui

#include "moc_ink_button.cpp"
