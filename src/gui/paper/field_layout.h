#pragma once

#include <QRectF>
#include <QTransform>

#include "rules/general/rule_set.h"

namespace seabattle::gui {

/// Where a board lies in its field's widget, in the paper's squares. Ten cells by ten lie on the
/// paper's own rules, and any other board is scaled to take about as much room.
class FieldLayout {
 public:
  /// The widget's width and height: the board, a square of labels on each side, and the list below.
  static constexpr int kSquares = 12;
  /// The room for the board, and under it for the list of ships.
  static constexpr QRectF kUsualBoard{1, 1, 10, 10};

  explicit FieldLayout(const RuleSet& rules);

  double cell_side() const { return cell_side_; }
  const QRectF& board() const { return board_; }
  bool follows_paper() const { return board_ == kUsualBoard; }

  /// From cells to squares.
  QTransform to_squares() const;

 private:
  double cell_side_;
  QRectF board_;
};

}  // namespace seabattle::gui
