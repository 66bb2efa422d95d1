#pragma once

#include <vector>

#include "engine/expert/tightest_layouts.h"
#include "engine/expert/tuning.h"

namespace seabattle::tuning {

/// The layouts that this many fleets of a placer show, turned and mirrored every way. Each one's
/// `cost` is the logarithm of how often, so that a cost_weight of 1 gives its chance.
std::vector<expert::Layout> layouts_of(const expert::PlacerTuning& placer, int draws);

}  // namespace seabattle::tuning
