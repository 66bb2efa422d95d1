#include "engine/appraisal.h"

namespace seabattle {

ShotReview review_shot(const Position& known, Cell shot, const PerCell<float>& chances) {
  constexpr double kRounding = 1 + 1e-5;
  const double chance = known.open().contains(shot) ? chances[shot] : 0;
  ShotReview judged{chance, shot, chance};
  for (const Cell cell : known.open()) {
    if (chances[cell] > judged.best_chance * kRounding) judged = {chance, cell, chances[cell]};
  }
  return judged;
}

Performance performance(const Game& game, std::span<const ShotReview> reviews, Side shooter) {
  Performance sum;
  for (std::size_t i = 0; i < reviews.size(); ++i) {
    const Shot& shot = game.shots()[i];
    if (shot.shooter != shooter) continue;
    ++sum.shots;
    sum.hits += shot.answer == Answer::miss ? 0 : 1;
    sum.wasted += reviews[i].wasted() ? 1 : 0;
    sum.expected_hits += reviews[i].chance;
    sum.possible_hits += reviews[i].best_chance;
  }
  return sum;
}

int misses_in_one_game(const Fleet& fleet, const EngineOptions& shooter) {
  Engine engine(shooter);
  Position known;
  while (known.afloat().total() > 0) {
    const Cell shot = engine.choose_shot(known).value();
    known.record(shot, fleet.answer(shot, known.fired()));
  }
  return known.misses().size();
}

}  // namespace seabattle
