#pragma once

#include <optional>
#include <vector>

#include "engine/general/counting/counter.h"

namespace seabattle::general {

/// Where the ships afloat may lie, and how likely that is.
struct Belief {
  struct Place {
    Ship ship;
    float chance;
    bool wounded;  ///< It covers a hit.
  };

  std::vector<Place> places;
  double fleets = 0;
};

inline void add_along(PerCell<float>& map, Ship ship, float value) {
  for (int i = 0; i < ship.length(); ++i) map[ship[i]] += value;
}

/// Over all the fleets that fit. Nothing if none is found.
std::optional<Belief> exact_belief(const Position& position, Counter& counter);

/// The same, by a quick approximation where that is close.
std::optional<Belief> quick_belief(const Position& position, Counter& counter);

/// For a caller who has the position's puzzle already.
std::optional<Belief> quick_belief(const Position& position, const Puzzle& puzzle,
                                   Counter& counter);

}  // namespace seabattle::general
