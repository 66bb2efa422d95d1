#include <fmt/format.h>

#include "grading/results/results.h"

namespace seabattle::grading {

std::vector<Phrase> advice_from(const Practice& practice) {
  if (practice.games == 0) return {};
  const auto in_a_game = [&practice](int count) {
    return fmt::format("{:.1f}", static_cast<double>(count) / practice.games);
  };
  std::vector<Phrase> advice{phrase(
      "To sink a fleet it misses %1 times on average. On the same fleets medium misses %2 times.",
      in_a_game(practice.misses), in_a_game(practice.mediums_misses))};

  const bool wastes_shots = practice.wasted_shots >= practice.games;
  const bool leaves_wounded = practice.stray_shots >= practice.games;
  if (wastes_shots) {
    advice.push_back(
        phrase("Wasted shots: %1 a game go where no ship can be. Ships never touch, so cross out "
               "the cells "
               "round a sunk ship, and those at the corners of a hit.",
               in_a_game(practice.wasted_shots)));
  }
  if (leaves_wounded) {
    advice.push_back(
        phrase("Wounded ships left alone: %1 shots a game go elsewhere while a ship is hit but "
               "afloat. After "
               "Hit, shoot at the cells beside it, and then along the line until Kill.",
               in_a_game(practice.stray_shots)));
  }
  if (practice.different_fleets == 1 && practice.games > 1) {
    advice.push_back(phrase(
        "Its fleet never changes, so an opponent that remembers it wins without a miss. Place the "
        "ships at random, with a new seed in each game."));
  }
  if (!wastes_shots && !leaves_wounded && practice.misses > practice.mediums_misses) {
    advice.push_back(phrase(
        "It wastes next to nothing, so the next step is to aim. For each cell, count the ways in "
        "which the ships still afloat could cover it, and shoot where that count is highest."));
  }
  advice.push_back(phrase(
      "Most misses go on finding the four one-cell ships. Pack your longer ships together, and the "
      "small ones have more room to hide."));
  return advice;
}

}  // namespace seabattle::grading
