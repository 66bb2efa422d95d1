#pragma once

#include <vector>

#include "engine/general/appraisal.h"

namespace seabattle::play {

/// Every shot judged on the spot, to compare with a review that goes through the engine's queue.
inline std::vector<general::ShotReview> plain_review(const general::Game& game) {
  general::Solver solver;
  std::vector<general::ShotReview> reviews;
  for (int index = 0; index < std::ssize(game.shots()); ++index) {
    const general::Choice choice = choice_of(game, index);
    reviews.push_back(review_shot(choice, game.shots()[index].cell, solver.odds(choice.known)));
  }
  return reviews;
}

}  // namespace seabattle::play
