#include "tune/fleet_sources.h"

#include <cmath>

#include "command_line/usage.h"
#include "engine/expert/placer.h"
#include "engine/habits.h"
#include "engine/regions.h"

namespace seabattle::tuning {
namespace {

FleetSource habit_source(Habit habit, double share) {
  const CellSet allowed = habit == Habit::inland ? ~CellSet::rim() : CellSet::all();
  return {std::string(kHabitNames[habit]), share, [habit, allowed](Random& random) {
            // The fleet's own singles show that fresh ones fit.
            return *with_fresh_singles(without_singles(habit_fleet(habit, random).cells()), allowed,
                                       random);
          }};
}

}  // namespace

Target expert_target(const expert::PlacerTuning& placer, Random& random) {
  const Fleet fleet = expert::hidden_fleet(random, placer);
  const CellSet long_ships = without_singles(fleet.cells());
  Target target{fleet, ~long_ships.with_border(), expert::single_log_weights(long_ships, placer)};
  for (float& weight : target.weights) weight = std::exp(weight);
  return target;
}

std::vector<FleetSource> fleet_sources(const expert::PlacerTuning& placer,
                                       const std::string& only) {
  const auto own_fleet = [placer](Random& random) { return expert_target(placer, random); };
  std::vector<FleetSource> all{
      habit_source(Habit::uniform, 40), habit_source(Habit::sequential, 18),
      habit_source(Habit::rim, 30),     habit_source(Habit::inland, 2),
      habit_source(Habit::packed, 7),   {"expert", 3, own_fleet}};
  if (only.empty()) return all;
  std::erase_if(all, [&](const FleetSource& each) { return each.name != only; });
  if (all.empty()) throw cli::UsageError("no source of fleets is called " + only);
  return all;
}

}  // namespace seabattle::tuning
