#include "gui/theme.h"

#include <QGuiApplication>
#include <QPalette>

namespace seabattle::gui {

const Theme& Theme::current() {
  static const Theme light{.paper = QColor(0xFBFAF4),
                           .rule = QColor(0xCFDFEE),
                           .ink = QColor(0x1F3A93),
                           .red_ink = QColor(0xC62828),
                           .pencil = QColor(0x5B6472),
                           .marker = QColor(0xFFE01B)};
  static const Theme dark{.paper = QColor(0x171D28),
                          .rule = QColor(0x283548),
                          .ink = QColor(0xA9C7FF),
                          .red_ink = QColor(0xFF7B72),
                          .pencil = QColor(0x98A4B5),
                          .marker = QColor(0xFFE01B)};
  return QGuiApplication::palette().window().color().lightness() < 128 ? dark : light;
}

QString Theme::style_sheet() const {
  return QStringLiteral(
             "QLabel { color: %2; }"
             "QLabel[tone=quiet] { color: %4; }"
             "QLabel[tone=alarm] { color: %3; }"
             "QPushButton { color: %2; background: %1; border: 2px solid %2; border-radius: 7px;"
             "  padding: 0.35em 1em; outline: none; }"
             "QPushButton:hover { background: %5; }"
             "QPushButton:focus, QPushButton:pressed { color: %1; background: %2; }"
             "QPushButton:disabled { color: %4; border-color: %5; }"
             "QLineEdit { color: %2; background: %1; border: 1px solid %4; border-radius: 5px;"
             "  padding: 0.35em; }")
      .arg(paper.name(), ink.name(), red_ink.name(), pencil.name(), rule.name());
}

QColor faded(QColor colour, double opacity) {
  colour.setAlphaF(static_cast<float>(opacity));
  return colour;
}

}  // namespace seabattle::gui
