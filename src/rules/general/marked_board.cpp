#include "rules/general/marked_board.h"

#include <algorithm>
#include <utility>

namespace seabattle::general {
namespace {

Position without_mark(const Position& grid, Cell cell) {
  if (!grid.fired().contains(cell)) return grid;
  const CellSet gone{cell};
  const CellSet raised = grid.sunk().group_at(cell);
  return {grid.rules(), grid.misses() - gone, (grid.hits() | raised) - gone, grid.sunk() - raised};
}

}  // namespace

MarkedBoard::MarkedBoard(const Position& grid, const std::vector<Mark>& list) {
  show({grid, list});
}

std::optional<Response> MarkedBoard::mark_at(Cell cell) const {
  const auto listed = std::ranges::find(list(), cell, &Mark::cell);
  if (listed != list().end()) return listed->response;
  if (grid().misses().contains(cell)) return Answer::miss;
  if (grid().hits().contains(cell)) return Answer::hit;
  if (grid().sunk().contains(cell)) return Answer::kill;
  return std::nullopt;
}

void MarkedBoard::mark(Cell cell, const std::optional<Response>& response) {
  std::vector<Mark> marks = list();
  auto place = std::ranges::find(marks, cell, &Mark::cell);
  if (place != marks.end()) {
    const bool was_kill = place->response.answer == Answer::kill;
    place = marks.erase(place);
    if (response && response->answer == Answer::kill && !was_kill) place = marks.end();
  } else if (grid().fired().contains(cell) && response && response->answer != Answer::kill) {
    place = marks.begin();  // The grid came before the whole list.
  }
  if (response) marks.insert(place, {cell, *response});
  replace(without_mark(grid(), cell), marks);
}

void MarkedBoard::replace(const Position& grid, const std::vector<Mark>& list) {
  Marks before = now_;
  show({grid, list});
  if (now_ != before) earlier_.push_back(std::move(before));
}

void MarkedBoard::undo() {
  if (!can_undo()) return;
  show(std::move(earlier_.back()));
  earlier_.pop_back();
}

void MarkedBoard::show(Marks marks) {
  now_ = std::move(marks);
  const bool in_any_order = !grid().rules().needs_letters();
  const auto waits = [&](const Mark& mark) {
    return in_any_order && mark.response.answer == Answer::kill;
  };
  position_ = grid();
  for (const bool last : {false, true}) {
    for (const Mark& mark : list()) {
      if (waits(mark) == last) position_.record(mark.cell, mark.response);
    }
  }
  if (!in_any_order || list().empty() || position_.false_answer()) return;
  // Made anew, so that the same marks are the same position in whatever order they came.
  position_ = {position_.rules(), position_.misses(), position_.hits(), position_.sunk()};
  now_ = {position_, {}};
}

}  // namespace seabattle::general
