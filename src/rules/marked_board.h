#pragma once

#include <optional>
#include <vector>

#include "rules/position.h"

namespace seabattle {

/// The enemy's field in a game that is played elsewhere, as its player marks it. Unlike in a
/// `Position`, any mark can be changed, and any change undone.
class MarkedBoard {
 public:
  /// The marks that it starts with cannot be undone.
  explicit MarkedBoard(const Position& start = {}) : position_(start) {}

  const Position& position() const { return position_; }

  /// Nothing for a cell without a mark.
  std::optional<Answer> mark_at(Cell cell) const;

  /// A kill sinks the hits that it joins. Any other mark on a sunk ship leaves its rest as hits.
  void mark(Cell cell, std::optional<Answer> answer);
  void replace(const Position& position);

  bool can_undo() const { return !earlier_.empty(); }
  void undo();

 private:
  Position position_;
  std::vector<Position> earlier_;
};

}  // namespace seabattle
