#include "tune/fleet_sources.h"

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
  return with_fresh_singles(expert::hidden_fleet(random, placer), random);
}

std::vector<FleetSource> fleet_sources(const expert::PlacerTuning& placer,
                                       const std::string& only) {
  const auto own_fleet = [placer](Random& random) { return expert_target(placer, random); };
  std::vector<FleetSource> all{
      habit_source(Habit::uniform, 42), habit_source(Habit::sequential, 24),
      habit_source(Habit::rim, 14),     habit_source(Habit::inland, 3),
      habit_source(Habit::packed, 8),   {"expert", 4, own_fleet}};
  if (only.empty()) return all;
  std::erase_if(all, [&](const FleetSource& each) { return each.name != only; });
  if (all.empty()) throw cli::UsageError("no source of fleets is called " + only);
  return all;
}

}  // namespace seabattle::tuning
