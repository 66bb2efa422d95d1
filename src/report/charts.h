#pragma once

#include <span>
#include <string>
#include <string_view>

#include "report/results.h"

namespace seabattle::report {

/// Text made safe for an element's content or an attribute's value.
std::string escaped(std::string_view text);

/// Each player's rating with its interval, as HTML.
std::string rating_plot(std::span<const PlayerResults> players);

/// The share of `games` in which each cell was counted, as SVG in the current colour.
std::string heat_map(const PerCell<int>& counts, int games, std::string_view label);

}  // namespace seabattle::report
