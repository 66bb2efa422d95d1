#include "engine/review.h"

#include "engine/general/appraisal.h"
#include "rules/general/classic.h"

namespace seabattle {

std::vector<ShotReview> review(const Game& game, Solver& solver) {
  std::vector<ShotReview> reviews;
  PerSide<Position> views;
  for (const Shot& shot : game.shots()) {
    Position& known = views[shot.shooter];
    solver.load(known);
    const auto [chance, best, best_chance] =
        general::review_shot({known}, shot.cell, general::from_classic(solver.odds()));
    reviews.push_back({chance, to_classic(best), best_chance});
    known.record(shot.cell, shot.answer);
  }
  return reviews;
}

}  // namespace seabattle
