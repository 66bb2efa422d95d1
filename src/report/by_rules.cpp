#include "report/by_rules.h"

#include <algorithm>
#include <functional>
#include <stdexcept>

#include "base/text.h"

namespace seabattle::report {

bool ResultsByRules::has_left_out(const std::string& player) const {
  return std::ranges::any_of(results_, [&player](const auto& entry) {
    return entry.second.left_out_seen().contains(player);
  });
}

void ResultsByRules::start_file() {
  for (auto& [rules, results] : results_) results.start_file();
}

void ResultsByRules::add(const Record& record) {
  const RuleSet& rules = record.game.rules();
  const auto entry = results_.try_emplace(rules, most_samples_, left_out_, rules).first;
  if (std::ssize(results_) > kMostRuleSets) {
    throw std::runtime_error("a report takes at most " + counted(kMostRuleSets, "rule set"));
  }
  entry->second.add(record);
}

std::vector<Standings> ResultsByRules::standings() && {
  std::vector<Standings> all;
  all.reserve(results_.size());
  for (auto& [rules, results] : results_) all.push_back(std::move(results).standings());
  std::erase_if(all, [](const Standings& standings) { return standings.games == 0; });
  std::ranges::stable_sort(all, std::greater{}, &Standings::games);
  return all;
}

}  // namespace seabattle::report
