#pragma once

#include "engine/general/expert/belief.h"

namespace seabattle::general {

/// How much a shooter likes each cell. It avoids those with 0 while it can.
using Liking = PerCell<float>;

/// Where each ship is judged by itself, a place counts this many times more for each hit on it.
inline constexpr float kWorthOfHit = 40;

/// `easy`: the cells that carry on a wounded ship, and then all open cells alike.
Liking plain_liking(const Position& position);

/// `medium`: how many places cover a cell, each ship judged by itself. Those on hits count more.
Liking density(const Position& position);

/// `hard`: the chance of a hit.
Liking chances(const Belief& belief);

/// Those of the cells that are liked most, within the solver's rounding. None if none is liked.
CellSet best_liked(const Liking& liking, const CellSet& cells);

}  // namespace seabattle::general
