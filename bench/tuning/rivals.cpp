#include "tuning/rivals.h"

#include "engine/expert/placer.h"
#include "engine/habits.h"
#include "engine/regions.h"

namespace seabattle::tuning {
namespace {

Rival rival(Habit habit, double share) {
  const CellSet allowed = habit == Habit::inland ? ~CellSet::rim() : CellSet::all();
  return {std::string(kHabitNames[habit]), share, [habit, allowed](Random& random) {
            // The fleet's own singles show that fresh ones fit.
            return *with_fresh_singles(without_singles(habit_fleet(habit, random).cells()), allowed,
                                       random);
          }};
}

}  // namespace

std::vector<Rival> usual_rivals(const expert::PlacerTuning& placer) {
  const auto own_fleet = [placer](Random& random) {
    return Target{expert::hidden_fleet(random, placer), {}};
  };
  return {rival(Habit::uniform, 42), rival(Habit::sequential, 20), rival(Habit::rim, 20),
          rival(Habit::inland, 2),   rival(Habit::packed, 13),     {"expert", 3, own_fleet}};
}

}  // namespace seabattle::tuning
