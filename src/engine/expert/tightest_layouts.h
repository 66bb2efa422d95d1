#pragma once

#include <array>
#include <span>
#include <vector>

#include "rules/position.h"

namespace seabattle::expert {

using LongShips = std::array<Ship, 6>;

/// A way to place the six long ships.
struct Layout {
  LongShips ships;
  CellSet cells;
  CellSet room;     ///< What is left to the singles.
  int row = 0;      ///< In layout_table.h.
  float cost = 0;   ///< As layout_costs.h gives it.
  float prior = 1;  ///< How likely the shooter takes it to be, beside the others.
};

/// The 436 layouts that leave the singles 60 cells, which is the most there can be.
std::span<const Layout> tightest_layouts();

/// The hypothesis that the enemy has one of those layouts. They are few enough to follow one by
/// one.
class TightestHypothesis {
 public:
  /// The layouts must outlive it.
  explicit TightestHypothesis(std::span<const Layout> layouts);

  /// `position` already holds the answer.
  void record(Cell shot, Answer answer, const Position& position);

  bool refuted() const { return candidates_.empty(); }

  /// For the ships afloat. All 0 once it is refuted.
  const PerShip<float>& chances() const { return chances_; }

 private:
  struct Candidate {
    const Layout* layout;
    double weight;
    double single_chance = 0;  ///< For each open cell of its room.
  };

  void update_chances(const Position& position);

  std::vector<Candidate> candidates_;
  PerShip<float> chances_;
};

}  // namespace seabattle::expert
