#include "rules/marked_board.h"

namespace seabattle {

std::optional<Answer> MarkedBoard::mark_at(Cell cell) const {
  if (position_.misses().contains(cell)) return Answer::miss;
  if (position_.hits().contains(cell)) return Answer::hit;
  if (position_.sunk().contains(cell)) return Answer::kill;
  return std::nullopt;
}

void MarkedBoard::mark(Cell cell, std::optional<Answer> answer) {
  const CellSet changed{cell};
  const CellSet raised = position_.sunk().group_at(cell);
  Position marked(position_.misses() - changed, (position_.hits() | raised) - changed,
                  position_.sunk() - raised);
  if (answer) marked.record(cell, *answer);
  // Made anew, so that the same marks are the same position in whatever order they came.
  replace({marked.misses(), marked.hits(), marked.sunk()});
}

void MarkedBoard::replace(const Position& position) {
  if (position == position_) return;
  earlier_.push_back(position_);
  position_ = position;
}

void MarkedBoard::undo() {
  if (!can_undo()) return;
  position_ = earlier_.back();
  earlier_.pop_back();
}

}  // namespace seabattle
