#pragma once

#include <optional>
#include <vector>

#include "rules/game.h"
#include "rules/general/position.h"

namespace seabattle::general {

class Fleet;

struct Shot {
  Side shooter;
  Cell cell;
  Answer answer = Answer::miss;
  Told told;

  Response response() const { return {answer, told}; }

  friend bool operator==(const Shot&, const Shot&) = default;
};

/// The course of a battle as both players see it. It holds no fleet: whoever owns one answers.
class Game {
 public:
  Game() = default;
  explicit Game(Side first, const RuleSet& rules = {});
  Game(const seabattle::Game& classic);

  const RuleSet& rules() const { return views_[first_].rules(); }
  Side first() const { return first_; }
  Side turn() const { return turn_; }
  const std::vector<Shot>& shots() const { return shots_; }

  /// How many shots the player to move must choose before any is answered: one, or what is left of
  /// a salvo. A salvo ends early with the last ship.
  int shots_due() const { return shots_due_; }

  /// What `shooter` knows of the other's field.
  const Position& view(Side shooter) const { return views_[shooter]; }

  /// Whether the player to move has fired there before.
  bool repeats(Cell cell) const { return views_[turn_].fired().contains(cell); }

  /// The player who has sunk the other's whole fleet.
  std::optional<Side> winner() const { return won_ ? std::optional(turn_) : std::nullopt; }

  int misses(Side shooter) const;

  /// A shot by the player to move, with its response. The game must have no winner yet.
  void play(Cell cell, const Response& response);
  /// The same, with the true response of the other player's fleet.
  Response fire(Cell cell, const Fleet& target);

  friend bool operator==(const Game&, const Game&) = default;

 private:
  void begin_turn(Side side);

  Side first_;
  Side turn_;
  bool won_ = false;
  int shots_due_ = 1;
  PerSide<Position> views_;
  std::vector<Shot> shots_;
};

/// Whether that answer, by itself, asks the shooter for another shot.
inline bool shoots_again(const RuleSet& rules, Answer answer) {
  return rules.turn() == Turn::hit_again && seabattle::shoots_again(answer);
}

/// How many shots a turn starts with, for a shooter who knows that and has so many ships afloat.
int salvo_size(const Position& known, int own_ships_afloat);

}  // namespace seabattle::general
