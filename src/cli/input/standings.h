#pragma once

#include <set>
#include <string>
#include <vector>

#include "report/results.h"

namespace seabattle::cli {

/// Sums up the records. A game that is damaged or fails its audit is left out with a warning.
report::Standings read_standings(const std::vector<std::string>& files, bool keep_samples,
                                 const std::set<std::string>& without);

}  // namespace seabattle::cli
