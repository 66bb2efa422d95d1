#include "grading/check_bot.h"

#include "engine/placement.h"
#include "engine/solver/solver.h"
#include "rules/general/classic.h"

namespace seabattle::grading {
namespace {

using arena::kScenarios;
using arena::Requirement;

class CheckTally {
 public:
  void add(int game, const arena::CheckedGame& result) {
    ++report_.games;
    report_.exercised.insert(result.exercised.begin(), result.exercised.end());
    for (const Phrase& warning : result.warnings) warn(warning);
    slowest_ = std::max(slowest_, result.slowest_shot);
    if (result.fleet) {
      ++report_.fleets;
      if (fleets_.size() < 2) fleets_.insert(result.fleet->marks());
    }
    if (result.failure) {
      report_.failures.try_emplace(result.failure->requirement, *result.failure, game);
    }
  }

  /// Each failure may cost seconds, and would only recur. But one illegal fleet may be bad luck.
  bool has_seen_enough(bool round_done) const {
    if (report_.failures.empty()) return false;
    return round_done || (report_.fleets == 0 && !report_.failures.contains(Requirement::fleet));
  }

  CheckReport finish(const arena::RefereeSettings& settings) && {
    if (fleets_.size() == 1 && report_.fleets > 1) {
      warn(phrase("places the same fleet every time; seed it from the system, not from the clock"));
    }
    if (slowest_ > settings.time_limit / 2) {
      warn(phrase("takes over half the time limit for a shot, and may lose on a busier machine"));
    }
    for (const auto& [english, warning] : warnings_) report_.warnings.push_back(warning);
    return std::move(report_);
  }

 private:
  void warn(const Phrase& warning) {
    warnings_.try_emplace(Voice::english().say(warning), warning);
  }

  CheckReport report_;
  std::set<std::string> fleets_;
  std::chrono::microseconds slowest_{};
  std::map<std::string, Phrase> warnings_;
};

}  // namespace

CheckReport::Outcome CheckReport::outcome(Requirement requirement) const {
  if (failures.contains(requirement)) return Outcome::failed;
  return exercised.contains(requirement) ? Outcome::passed : Outcome::not_reached;
}

const arena::Scenario& scenario_of(int game) { return kScenarios[(game - 1) % kScenarios.size()]; }

CheckReport check_bot(arena::BotCommand bot, const CheckPlan& plan, const platform::Stop& stop,
                      const std::function<void(int)>& on_round) {
  // The user's own setting would hide a missing flush, which another referee then finds.
  bot.variables.emplace_back("PYTHONUNBUFFERED=");
  Solver solver;
  const arena::FleetFinder find_fleet = [&solver](const general::Position& position,
                                                  Random& random) -> std::optional<general::Fleet> {
    if (position.fired().empty()) return uniform_fleet(random);
    solver.load(to_classic(position));
    return solver.sample(random);
  };
  CheckTally tally;
  for (int game = plan.first_game; game <= plan.last_game; ++game) {
    tally.add(game, check_game(bot, scenario_of(game), derived_seed(plan.seed, game), plan.settings,
                               find_fleet, stop));
    const bool round_done = game % kScenarios.size() == 0;
    if (tally.has_seen_enough(round_done)) break;
    if (round_done && on_round) on_round(game);
  }
  return std::move(tally).finish(plan.settings);
}

}  // namespace seabattle::grading
