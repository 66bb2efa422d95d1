#include "engine/review.h"

namespace seabattle {

std::vector<ShotReview> review(const Game& game, Solver& solver) {
  constexpr double kRounding = 1 + 1e-5;
  std::vector<ShotReview> reviews;
  PerSide<Position> views;
  for (const Shot& shot : game.shots()) {
    Position& known = views[shot.shooter];
    solver.load(known);
    const Odds odds = solver.odds();
    const double chance = known.open().contains(shot.cell) ? odds.cells[shot.cell] : 0;
    ShotReview judged{chance, shot.cell, chance};
    for (const Cell cell : known.open()) {
      if (odds.cells[cell] > judged.best_chance * kRounding)
        judged = {chance, cell, odds.cells[cell]};
    }
    reviews.push_back(judged);
    known.record(shot.cell, shot.answer);
  }
  return reviews;
}

}  // namespace seabattle
