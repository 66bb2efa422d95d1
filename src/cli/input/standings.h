#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "report/results.h"

namespace seabattle::cli {

/// Which games count.
struct GameFilter {
  std::set<std::string> without;  ///< Players.
  std::optional<RuleSet> rules;

  /// For a message: " under hasbro", or nothing.
  std::string under() const { return rules ? " under " + rules->name() : ""; }
};

/// Sums up the records, each rule set apart. A game that is damaged or fails its audit is left out
/// with a warning.
std::vector<report::Standings> read_all_standings(const std::vector<std::string>& files,
                                                  bool keep_samples, const GameFilter& filter);

/// The same for records of one rule set, such as a tournament's.
report::Standings read_standings(const std::vector<std::string>& files, bool keep_samples,
                                 const std::set<std::string>& without);

}  // namespace seabattle::cli
