#include "grading/practice.h"

#include <algorithm>
#include <set>
#include <span>

#include "engine/general/appraisal.h"
#include "engine/general/engine.h"
#include "rules/general/classic.h"

namespace seabattle::grading {
namespace {

bool could_hold_a_ship(const general::Position& known, general::Cell cell) {
  return std::ranges::any_of(known.allowed_ships(),
                             [cell](general::Ship ship) { return ship.cells().contains(cell); });
}

/// Where ships touch, a hit may be on a sunk ship, and is then no reason to shoot beside it.
bool has_wounded_ship(const general::Position& known) {
  general::CellSet wounds = known.hits();
  for (const general::Ship wreck : known.possible_wrecks()) wounds -= wreck.cells();
  return !wounds.empty();
}

/// The shots were chosen together, and so are judged by what was known before the first.
void judge_salvo(const general::Position& known, std::span<const general::Shot> salvo,
                 Practice& practice) {
  const general::CellSet beside_hits = known.hits().with_sides();
  bool follows_up = false;
  for (const general::Shot& shot : salvo) {
    follows_up = follows_up || beside_hits.contains(shot.cell);
    if (shot.answer == Answer::miss && !could_hold_a_ship(known, shot.cell)) {
      ++practice.wasted_shots;
    }
  }
  if (!follows_up && has_wounded_ship(known)) ++practice.stray_shots;
}

/// A classic bot's hash must match those that earlier releases stored for its classmates.
std::uint64_t fleet_hash(const general::Fleet& fleet) {
  return fleet.rules().is_classic() ? to_classic(fleet.cells()).hash() : stable_hash(fleet.marks());
}

}  // namespace

void add_practice_game(const arena::SoloGame& game, Practice& practice) {
  const RuleSet& rules = game.own_fleet.rules();
  ++practice.games;
  practice.misses += game.misses();
  practice.play = derived_seed(practice.play, fleet_hash(game.own_fleet));
  general::Position known(rules);
  for (std::span<const general::Shot> rest = game.shots; !rest.empty();) {
    const std::size_t size = salvo_size(known, rules.ship_count());
    const std::span<const general::Shot> salvo = rest.first(std::min(size, rest.size()));
    rest = rest.subspan(salvo.size());
    judge_salvo(known, salvo, practice);
    for (const general::Shot& shot : salvo) {
      practice.play = derived_seed(practice.play, rules.number_of(shot.cell));
      known.record(shot.cell, shot.response());
    }
  }
}

Practice practise(const arena::SinglePlayer& player, std::uint64_t seed,
                  const platform::Stop& stop) {
  constexpr int kMostForfeits = 3;  // Each may cost seconds.
  // It gives no points, so a slow bot need not finish it.
  const auto deadline = arena::Clock::now() + std::chrono::minutes(1);
  Practice practice;
  std::set<std::string> fleets;
  for (int number = 0; number < Practice::kGames && number - practice.games < kMostForfeits;
       ++number) {
    if (arena::Clock::now() > deadline) break;
    Random random(derived_seed(seed, number));
    const general::Fleet fleet = general::uniform_fleet(player.settings.rules, random);
    const Result<arena::SoloGame, arena::Forfeit> game = player.play(fleet, random.next(), stop);
    if (!game) continue;
    add_practice_game(*game, practice);
    fleets.insert(game->own_fleet.marks());
    practice.mediums_misses +=
        misses_in_one_game(fleet, {.level = Level::medium, .seed = random.next()});
  }
  practice.different_fleets = static_cast<int>(fleets.size());
  return practice;
}

}  // namespace seabattle::grading
