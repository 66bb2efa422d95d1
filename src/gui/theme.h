#pragma once

#include <QColor>
#include <QString>

namespace seabattle::gui {

/// Ballpoint on squared paper, or chalk on a dark board.
struct Theme {
  QColor paper;
  QColor rule;
  QColor ink;
  QColor red_ink;
  QColor pencil;
  QColor marker;  ///< The yellow of the ship being placed.

  /// Follows the application's palette, and so the system.
  static const Theme& current();

  /// Dresses buttons, labels and boxes to match.
  QString style_sheet() const;
};

QColor faded(QColor colour, double opacity);

}  // namespace seabattle::gui
