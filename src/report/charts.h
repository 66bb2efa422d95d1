#pragma once

#include <span>
#include <string>
#include <string_view>

#include "report/results.h"

namespace seabattle::report {

/// Each player's rating with its interval, as HTML. `part` is as for `named`.
std::string rating_plot(std::span<const PlayerResults> players, std::string_view label, int part);

/// The share of `games` in which each cell was counted, as SVG in the current colour.
std::string heat_map(const RuleSet& rules, std::span<const int> counts, int games,
                     std::string_view label);

}  // namespace seabattle::report
