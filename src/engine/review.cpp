#include "engine/review.h"

#include "engine/appraisal.h"

namespace seabattle {

std::vector<ShotReview> review(const Game& game, Solver& solver) {
  std::vector<ShotReview> reviews;
  PerSide<Position> views;
  for (const Shot& shot : game.shots()) {
    Position& known = views[shot.shooter];
    solver.load(known);
    reviews.push_back(review_shot(known, shot.cell, solver.odds().cells));
    known.record(shot.cell, shot.answer);
  }
  return reviews;
}

}  // namespace seabattle
