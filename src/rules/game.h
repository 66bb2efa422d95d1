#pragma once

#include <optional>
#include <vector>

#include "rules/position.h"
#include "rules/side.h"

namespace seabattle {

class Fleet;

struct Shot {
  Side shooter;
  Cell cell;
  Answer answer = Answer::miss;

  friend bool operator==(const Shot&, const Shot&) = default;
};

/// The course of a battle as both players see it. It holds no fleet: whoever owns one answers.
class Game {
 public:
  Game() = default;
  explicit Game(Side first) : first_(first), turn_(first) {}

  Side first() const { return first_; }
  Side turn() const { return turn_; }
  const std::vector<Shot>& shots() const { return shots_; }

  /// What `shooter` knows of the other's field.
  const Position& view(Side shooter) const { return views_[shooter]; }

  /// Whether the player to move has fired there before.
  bool repeats(Cell cell) const { return views_[turn_].fired().contains(cell); }

  /// The player who has sunk the other's whole fleet.
  std::optional<Side> winner() const;

  int misses(Side shooter) const;

  /// A shot by the player to move, with its answer. The game must have no winner yet.
  void play(Cell cell, Answer answer);
  /// The same, with the true answer of the other player's fleet.
  Answer fire(Cell cell, const Fleet& target);

  friend bool operator==(const Game&, const Game&) = default;

 private:
  Side first_;
  Side turn_;
  PerSide<Position> views_;
  std::vector<Shot> shots_;
};

}  // namespace seabattle
