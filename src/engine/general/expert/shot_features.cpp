#include "engine/general/expert/shot_features.h"

#include <algorithm>
#include <cmath>

#include "engine/general/expert/covering.h"

namespace seabattle::general {
namespace {

using Map = PerCell<float>;

/// Adds to each of the ship's cells what its other cells have in `worth`.
void add_others(Map& map, Ship ship, const Map& worth, float weight) {
  float sum = 0;
  for (int i = 0; i < ship.length(); ++i) sum += worth[ship[i]];
  for (int i = 0; i < ship.length(); ++i) map[ship[i]] += weight * (sum - worth[ship[i]]);
}

/// The ships that no hit is known to be on.
struct Unfound {
  explicit Unfound(const Belief& belief) {
    for (const auto& [ship, chance, is_wounded] : belief.places) {
      (is_wounded ? wounded : ships[ship.length()]) += chance;
    }
    for (int length = kLongestShip; length >= 1; --length) {
      total += ships[length];
      if (ships[length] < 0.25F) continue;
      next = shortest;
      shortest = length;
    }
  }

  bool is_hunting() const { return wounded < 0.5F; }

  Stage stage() const {
    if (!is_hunting() && shortest == 0) return Stage::sink_last;
    if (!is_hunting()) return shortest <= 2 ? Stage::sink_before_two : Stage::sink_before_longer;
    if (shortest > 3) return Stage::hunt_longer;
    if (shortest == 3) return total < 1.5F ? Stage::hunt_three_alone : Stage::hunt_three_and_more;
    if (total < 1.5F) return Stage::hunt_two_alone;
    return total < 2.5F ? Stage::hunt_two_and_one_more : Stage::hunt_two_and_more;
  }

  std::array<float, kLongestShip + 1> ships{};  ///< Expected, by length.
  float total = 0;
  float wounded = 0;
  int shortest = 0;  ///< 0 if there is none.
  int next = 0;
};

/// Chances, and the highest of them among the open cells.
struct Heat {
  Map chances;
  float top = 1e-9F;

  float share(Cell cell) const { return chances[cell] / top; }
};

class FeatureMaps {
 public:
  FeatureMaps(const Belief& belief, const CellSet& open) : unfound_(belief) {
    cells_.reserve(open.size());
    for (const Cell cell : open) cells_.push_back(cell);
    add_chances(belief, open);
    find_urgency();
    add_overlaps(belief);
    add_patterns(belief);
  }

  Candidates candidates(const CellSet& rim) const {
    const float least = unfound_.is_hunting() ? 0.4F : 0.3F;
    Candidates found{unfound_.stage()};
    found.cells.reserve(cells_.size());
    for (const Cell cell : cells_) {
      if (any_.share(cell) >= least) found.cells.push_back({cell, of(cell, rim.contains(cell))});
    }
    return found;
  }

 private:
  void add_chances(const Belief& belief, const CellSet& open) {
    for (const auto& [ship, chance, is_wounded] : belief.places) {
      add_along(is_wounded ? wounded_ : fresh_.chances, ship, chance);
      if (is_wounded) {
        const int cells_left = (ship.cells() & open).size();
        add_along(cells_left_, ship, chance * static_cast<float>(cells_left));
        if (cells_left == 1) add_along(kill_, ship, chance);
      } else if (ship.length() == unfound_.shortest) {
        add_along(shortest_.chances, ship, chance);
      } else if (ship.length() == unfound_.next) {
        add_along(next_.chances, ship, chance);
      }
      if (is_wounded == unfound_.is_hunting()) continue;
      if (ship.direction() == Direction::across) add_along(across_, ship, chance);
      add_along(variety_, ship, is_wounded ? chance * chance : 1);
    }
    for (const Cell cell : cells_) {
      any_.chances[cell] = fresh_.chances[cell] + wounded_[cell];
      for (Heat* const heat : {&any_, &fresh_, &shortest_, &next_}) {
        heat->top = std::max(heat->top, heat->chances[cell]);
      }
    }
  }

  /// The chances of the two shortest ships, with more weight on the one that will take longer.
  void find_urgency() {
    const auto squared_shots = [this](int length, const Heat& heat) {
      const float shots = length == 0 ? 0 : unfound_.ships[length] / heat.top;
      return (shots * shots) + 1e-9F;
    };
    const float for_next = squared_shots(unfound_.next, next_);
    const float share = for_next / (for_next + squared_shots(unfound_.shortest, shortest_));
    for (const Cell cell : cells_) {
      urgency_[cell] = std::lerp(shortest_.share(cell), next_.share(cell), share);
    }
  }

  /// A miss spoils the other good cells of the places that it rules out.
  void add_overlaps(const Belief& belief) {
    Map good;
    Map wounded;
    for (const Cell cell : cells_) {
      good[cell] = unfound_.is_hunting() ? fresh_.share(cell) : urgency_[cell];
      wounded[cell] = wounded_[cell] / any_.top;
      const float squared = urgency_[cell] * urgency_[cell];
      most_urgent_[cell] = squared * squared;
    }
    for (const auto& [ship, chance, is_wounded] : belief.places) {
      const bool is_shortest = ship.length() == unfound_.shortest;
      if (is_wounded) {
        add_others(spoils_wounded_, ship, wounded, chance);
      } else if (ship.length() > 1 && (is_shortest || unfound_.is_hunting())) {
        const float top = is_shortest ? shortest_.top : fresh_.top;
        const float weight = chance / top / static_cast<float>(ship.length() - 1);
        add_others(spoils_good_[is_shortest ? 0 : 1], ship, good, weight);
        add_others(spoils_urgent_[is_shortest ? 0 : 1], ship, most_urgent_, weight);
      }
    }
  }

  void add_patterns(const Belief& belief) {
    if (unfound_.shortest == 0) return;
    std::vector<Ship> places;
    for (const auto& [ship, chance, is_wounded] : belief.places) {
      if (!is_wounded && ship.length() == unfound_.shortest) places.push_back(ship);
    }
    Map of_one;
    for (const Cell cell : cells_)
      of_one[cell] = shortest_.chances[cell] / unfound_.ships[unfound_.shortest];
    regret_ = lattice_regret(of_one, cells_, unfound_.shortest);
    loose_cover_ = cover_chances(places, cells_, {.odds = 0.03F, .penalty = 0.85F, .rounds = 8});
    if (!unfound_.is_hunting()) return;
    tight_cover_ = cover_chances(places, cells_, {.odds = 0.004F, .penalty = 0.97F, .rounds = 16});
  }

  FeatureValues of(Cell cell, bool on_rim) const {
    const float chance = any_.share(cell);
    const float shortest = shortest_.share(cell);
    const float sought =
        std::max(unfound_.is_hunting() ? fresh_.chances[cell] : wounded_[cell], 1e-9F);
    const float across = across_[cell] / sought;
    const float variety =
        unfound_.is_hunting() ? chance * std::log(1 + variety_[cell]) : variety_[cell] / sought;
    return {chance,
            chance * chance,
            fresh_.share(cell),
            shortest,
            shortest * shortest,
            next_.share(cell),
            urgency_[cell],
            most_urgent_[cell],
            spoils_good_[0][cell],
            spoils_urgent_[0][cell],
            spoils_good_[1][cell],
            spoils_urgent_[1][cell],
            std::min(regret_[cell], 2.0F),
            regret_[cell] < 1e-4F ? 1.0F : 0.0F,
            shortest * std::min(regret_[cell], 0.5F),
            loose_cover_[cell],
            loose_cover_[cell] * shortest,
            loose_cover_[cell] * loose_cover_[cell],
            tight_cover_[cell],
            tight_cover_[cell] * tight_cover_[cell],
            on_rim ? 1.0F : 0.0F,
            4 * across * (1 - across) * chance,
            variety,
            wounded_[cell],
            kill_[cell],
            cells_left_[cell],
            spoils_wounded_[cell]};
  }

  Unfound unfound_;
  std::vector<Cell> cells_;

  Heat any_;
  Heat fresh_;  ///< Of all the unfound ships.
  Heat shortest_;
  Heat next_;
  Map urgency_;
  Map most_urgent_;

  Map wounded_;
  Map kill_;
  Map cells_left_;

  // What a hit would leave in doubt.
  Map across_;
  Map variety_;

  std::array<Map, 2>
      spoils_good_;  ///< Through the shortest ship's places, and through the others'.
  std::array<Map, 2> spoils_urgent_;
  Map spoils_wounded_;

  Map regret_;
  Map loose_cover_;
  Map tight_cover_;
};

}  // namespace

Candidates candidates(const Belief& belief, const CellSet& open, const RuleSet& rules) {
  return FeatureMaps(belief, open).candidates(rules.rim());
}

}  // namespace seabattle::general
