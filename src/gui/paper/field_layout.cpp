#include "gui/paper/field_layout.h"

#include <algorithm>

namespace seabattle::gui {
namespace {

double side_that_fits(int cells) {
  const double room = FieldLayout::kUsualBoard.width();
  // Small cells have small labels, and take the room that those leave.
  return cells > room ? (room + 1) / (cells + 1) : room / cells;
}

}  // namespace

FieldLayout::FieldLayout(const RuleSet& rules)
    : cell_side_(side_that_fits(std::max(rules.width(), rules.height()))),
      board_(0, 0, rules.width() * cell_side_, rules.height() * cell_side_) {
  board_.moveCenter(kUsualBoard.center());
  board_.moveBottom(std::min(board_.bottom(), kUsualBoard.bottom()));
}

QTransform FieldLayout::to_squares() const {
  return QTransform::fromTranslate(board_.left(), board_.top()).scale(cell_side_, cell_side_);
}

}  // namespace seabattle::gui
