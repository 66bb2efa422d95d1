#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "report/results.h"

namespace seabattle::report {

/// `Results` for each rule set among the games. No figure mixes two of them.
class ResultsByRules {
 public:
  static constexpr int kMostRuleSets = 1000;

  /// As for `Results`.
  explicit ResultsByRules(std::size_t most_samples, std::set<std::string> left_out = {})
      : most_samples_(most_samples), left_out_(std::move(left_out)) {}

  /// Whether a game of that player was left out.
  bool has_left_out(const std::string& player) const;

  void start_file();

  /// Throws past `kMostRuleSets`, and where `Results` does.
  void add(const Record& record);

  /// For each rule set that has a game, the most played first.
  std::vector<Standings> standings() &&;

 private:
  std::size_t most_samples_;
  std::set<std::string> left_out_;
  std::map<RuleSet, Results> results_;
};

}  // namespace seabattle::report
