#include "gui/paper/ink_entry.h"

#include "gui/paper/pen.h"
#include "gui/paper/theme.h"

namespace seabattle::gui {

InkEntry::InkEntry(const char* name, const QString& title) {
  setObjectName(QLatin1String(name));
  setAccessibleName(title);
  setFrame(false);
  setTextMargins(4, 3, 4, 5);
}

void InkEntry::paintEvent(QPaintEvent* event) {
  QLineEdit::paintEvent(event);
  const Theme& theme = Theme::of(*this);
  const bool focused = window()->focusWidget() == this;
  const double side = height();
  QPainter painter(this);
  painter.scale(side, side);
  Pen(painter, 5, focused ? theme.ink : theme.pencil, focused ? 0.07 : 0.035)
      .line({0.05, 0.92}, {(width() / side) - 0.05, 0.92});
}

}  // namespace seabattle::gui

#include "moc_ink_entry.cpp"
