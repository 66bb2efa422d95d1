#pragma once

#include <optional>

#include "base/random.h"
#include "rules/general/fleet.h"

namespace seabattle::arena {

/// The fleet with its ships afloat moved so that `shot` strikes one, or misses. Each ship keeps its
/// hits, so every answer to `fired` stays true. Nothing if a short search finds no such fleet.
std::optional<general::Fleet> moved_fleet(const general::Fleet& fleet,
                                          const general::CellSet& fired, general::Cell shot,
                                          bool strikes, Random& random);

}  // namespace seabattle::arena
