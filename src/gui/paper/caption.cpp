#include "gui/paper/caption.h"

#include <QPainter>
#include <utility>

#include "gui/paper/field_access.h"
#include "gui/paper/theme.h"

namespace seabattle::gui {

Caption::Caption(const char* name, Tone tone) : tone_(tone) {
  setObjectName(QLatin1String(name));
  setTextFormat(Qt::PlainText);
  setAlignment(Qt::AlignCenter);
}

void Caption::set_tone(Tone tone) {
  if (tone_ == tone) return;
  tone_ = tone;
  update();
}

void Caption::announce(const QString& news) {
  if (news == text()) return;
  setText(news);
  if (!news.isEmpty()) tell_screen_reader(*window(), news);
}

void Caption::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::of(*this);
  QPainter painter(this);
  painter.setPen(tone_ == Tone::alarm   ? theme.red_ink
                 : tone_ == Tone::quiet ? theme.pencil
                                        : theme.ink);
  write_fitted(painter, rect(), static_cast<int>(alignment()) | Qt::TextWordWrap, text());
}

void write_fitted(QPainter& painter, const QRectF& box, int flags, const QString& text) {
  constexpr int kSmallest = 9;
  painter.save();
  for (QFont font = painter.font(); font.pixelSize() > kSmallest;) {
    const QRectF needed = painter.boundingRect(box, flags, text);
    if (needed.width() <= box.width() && needed.height() <= box.height()) break;
    font.setPixelSize(font.pixelSize() * 19 / 20);
    painter.setFont(font);
  }
  painter.drawText(box, flags, text);
  painter.restore();
}

}  // namespace seabattle::gui

#include "moc_caption.cpp"
