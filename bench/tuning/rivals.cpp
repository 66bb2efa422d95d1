#include "tuning/rivals.h"

#include "engine/expert/placer.h"
#include "engine/habits.h"

namespace seabattle::tuning {
namespace {

Rival rival(Habit habit, double share) {
  const CellSet allowed = habit == Habit::inland ? ~CellSet::rim() : CellSet::all();
  return {std::string(kHabitNames[habit]), share, [habit, allowed](Random& random) {
            // The fleet's own singles show that fresh ones fit.
            return *with_fresh_singles(habit_fleet(habit, random), allowed, random);
          }};
}

}  // namespace

std::vector<Rival> usual_rivals(const expert::PlacerTuning& placer) {
  const auto own_fleet = [placer](Random& random) {
    return Target{expert::hidden_fleet(random, placer), {}};
  };
  return {rival(Habit::uniform, 38), rival(Habit::sequential, 16), rival(Habit::rim, 12),
          rival(Habit::inland, 2),   rival(Habit::packed, 30),     {"expert", 2, own_fleet}};
}

}  // namespace seabattle::tuning
