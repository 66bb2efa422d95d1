#include "engine/general/expert/shooter.h"

#include <algorithm>

#include "engine/general/expert/endgame.h"
#include "engine/general/expert/people.h"
#include "engine/general/expert/tuned_apart.h"
#include "engine/general/expert/tuned_touching.h"

namespace seabattle::general {
namespace {

/// The best first. A little noise breaks ties, and keeps games from repeating.
std::vector<Cell> ranked_cells(const Candidates& found, const Policy& policy, Random& random) {
  constexpr double kNoise = 0.05;
  constexpr std::size_t kMostRanked = 12;
  std::vector<std::pair<double, Cell>> scored;
  scored.reserve(found.cells.size());
  for (const auto& [cell, features] : found.cells) {
    scored.emplace_back(policy.score(found.stage, features) + (kNoise * random.unit()), cell);
  }
  std::vector<Cell> cells(std::min(scored.size(), kMostRanked));
  std::ranges::partial_sort(scored, scored.begin() + std::ssize(cells), std::greater{});
  for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = scored[i].second;
  return cells;
}

/// A second shot of a salvo finds nothing new on a place that the first would have found.
void aim_at(Cell shot, Belief& belief, float spread) {
  for (Belief::Place& place : belief.places) {
    if (place.ship.covers(shot)) place.chance *= place.wounded ? spread : 0;
  }
  std::erase_if(belief.places, [](const Belief::Place& place) { return place.chance == 0; });
}

}  // namespace

ShooterTuning tuned_shooter(const RuleSet& rules) {
  return {.policy = rules.touch() == Touch::any ? kTouchingPolicy : kApartPolicy,
          .people = 0.12F,
          .endgame_fleets = 300,
          .spread = 0.5F};
}

std::vector<Cell> expert_shots(const Position& position, int count, const ShooterTuning& tuning,
                               Counter& counter, Random& random) {
  std::vector<Cell> shots;
  const std::optional<Puzzle> puzzle = Puzzle::of(position);
  if (!puzzle) return shots;
  std::optional<Belief> belief = quick_belief(position, *puzzle, counter);
  if (!belief) return shots;
  if (tuning.people > 0) expect_people(*belief, position, tuning.people);
  for (CellSet open = position.open(); std::ssize(shots) < count; open.erase(shots.back())) {
    const std::vector<Cell> best =
        ranked_cells(candidates(*belief, open, position.rules()), tuning.policy, random);
    if (best.empty()) break;
    const bool may_play_out = count == 1 && belief->fleets <= 2.0 * tuning.endgame_fleets;
    const std::optional<Cell> played_out =
        may_play_out ? best_played_out(position, *puzzle, best, tuning.endgame_fleets)
                     : std::nullopt;
    shots.push_back(played_out.value_or(best.front()));
    aim_at(shots.back(), *belief, tuning.spread);
  }
  return shots;
}

}  // namespace seabattle::general
