#include "grading/practice.h"

#include <algorithm>
#include <set>

#include "engine/general/appraisal.h"
#include "engine/general/engine.h"

namespace seabattle::grading {
namespace {

bool could_hold_a_ship(const general::Position& known, general::Cell cell) {
  return std::ranges::any_of(known.allowed_ships(),
                             [cell](general::Ship ship) { return ship.cells().contains(cell); });
}

void add_practice_game(const arena::SoloGame& game, Practice& practice) {
  ++practice.games;
  practice.misses += game.misses();
  practice.play = derived_seed(practice.play, game.own_fleet.cells().hash());
  general::Position known;
  for (const general::Shot& shot : game.shots) {
    const bool is_near_wounded = known.hits().with_sides().contains(shot.cell);
    if (!known.hits().empty() && !is_near_wounded) ++practice.stray_shots;
    if (shot.answer == Answer::miss && !could_hold_a_ship(known, shot.cell))
      ++practice.wasted_shots;
    practice.play = derived_seed(practice.play, shot.cell.index());
    known.record(shot.cell, shot.answer);
  }
}

}  // namespace

Practice practise(const arena::SinglePlayer& player, std::uint64_t seed,
                  const platform::Stop& stop) {
  constexpr int kMostForfeits = 3;  // Each may cost seconds.
  // It gives no points, so a slow bot need not finish it.
  const auto deadline = arena::Clock::now() + std::chrono::minutes(1);
  Practice practice;
  std::set<general::CellSet> fleets;
  for (int number = 0; number < Practice::kGames && number - practice.games < kMostForfeits;
       ++number) {
    if (arena::Clock::now() > deadline) break;
    Random random(derived_seed(seed, number));
    const general::Fleet fleet = uniform_fleet(random);
    const Result<arena::SoloGame, arena::Forfeit> game = player.play(fleet, random.next(), stop);
    if (!game) continue;
    add_practice_game(*game, practice);
    fleets.insert(game->own_fleet.cells());
    practice.mediums_misses +=
        misses_in_one_game(fleet, {.level = Level::medium, .seed = random.next()});
  }
  practice.different_fleets = static_cast<int>(fleets.size());
  return practice;
}

}  // namespace seabattle::grading
