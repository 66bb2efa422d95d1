#include "engine/habits.h"

#include "engine/fleet_walk.h"
#include "engine/placement.h"
#include "engine/regions.h"

namespace seabattle {
namespace {

/// Enough for a walk to forget the order in which the ships came.
constexpr int kMixingRounds = 10;

float anywhere(Ship /*ship*/, CellSet /*taken*/) { return 0; }

float along_rim(Ship ship, CellSet /*taken*/) {
  return kRim.contains(ship.cells()) ? 0 : FleetWalk::kNever;
}

float off_rim(Ship ship, CellSet /*taken*/) {
  return kRim.meets(ship.cells()) ? FleetWalk::kNever : 0;
}

void pack(FleetWalk& walk) {
  constexpr int kRoom = 60;
  constexpr float kPull = 1.2F;  // Keeps the walk near that much room.
  const auto snugly = [](Ship ship, CellSet taken) {
    return -kPull * static_cast<float>((ship.zone() - taken).size());
  };
  for (int round = 0; round < kMixingRounds || (~walk.long_ships().with_border()).size() != kRoom;
       ++round) {
    walk.move_long_ships(snugly);
  }
}

std::optional<Fleet> try_habit(Habit habit, Random& random) {
  FleetWalk walk(random);
  switch (habit) {
    case Habit::uniform: return uniform_fleet(random);
    case Habit::sequential:
      walk.move_long_ships(anywhere);
      walk.move_singles(anywhere);
      break;
    case Habit::rim:
      for (int round = 0; round < kMixingRounds; ++round) {
        walk.move_long_ships(along_rim);
        walk.move_singles(anywhere);
      }
      break;
    case Habit::inland:
      for (int round = 0; round < kMixingRounds; ++round) {
        walk.move_long_ships(off_rim);
        walk.move_singles(off_rim);
      }
      break;
    case Habit::packed:
      pack(walk);
      for (int round = 0; round < kMixingRounds; ++round) walk.move_singles(anywhere);
      break;
  }
  return walk.fleet();
}

}  // namespace

Fleet habit_fleet(Habit habit, Random& random) {
  while (true) {
    if (const std::optional<Fleet> fleet = try_habit(habit, random)) return *fleet;
  }
}

}  // namespace seabattle
