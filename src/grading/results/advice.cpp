#include <fmt/format.h>

#include <algorithm>

#include "grading/results/results.h"

namespace seabattle::grading {
namespace {

std::string in_a_game(int count, const Practice& practice) {
  return fmt::format("{:.1f}", static_cast<double>(count) / practice.games);
}

Phrase beside_medium(const Practice& practice, const RuleSet& rules) {
  if (!report::counts_shots(rules)) {
    return phrase(
        "To sink a fleet it misses %1 times on average. On the same fleets medium misses %2 times.",
        in_a_game(practice.misses, practice), in_a_game(practice.mediums_misses, practice));
  }
  const int hits = practice.games * rules.ship_cells();
  return phrase("To sink a fleet it fires %1 shots on average. On the same fleets medium fires %2.",
                in_a_game(practice.misses + hits, practice),
                in_a_game(practice.mediums_misses + hits, practice));
}

Phrase on_wasted_shots(const std::string& count, Touch touch) {
  if (touch == Touch::never) {
    return phrase(
        "Wasted shots: %1 a game go where no ship can be. Ships never touch, so cross out "
        "the cells round a sunk ship, and those at the corners of a hit.",
        count);
  }
  if (touch == Touch::corners) {
    return phrase(
        "Wasted shots: %1 a game go where no ship can be. Ships meet only at corners, so "
        "cross out the cells that share a side with a sunk ship.",
        count);
  }
  return phrase(
      "Wasted shots: %1 a game go where no ship can be. Skip the gaps that are too short "
      "for every ship still afloat.",
      count);
}

Phrase on_stray_shots(const std::string& count, Turn turn) {
  if (turn == Turn::salvo) {
    return phrase(
        "Wounded ships left alone: %1 salvos a game have no shot beside a ship that is hit "
        "but afloat. Aim part of the next salvo at the cells beside each Hit.",
        count);
  }
  return phrase(
      "Wounded ships left alone: %1 shots a game go elsewhere while a ship is hit but "
      "afloat. After Hit, shoot at the cells beside it, and then along the line until Kill.",
      count);
}

/// What these rules reward, however the bot played.
void add_tips(const RuleSet& rules, std::vector<Phrase>& advice) {
  if (rules.is_classic()) {
    advice.push_back(
        phrase("Most misses go on finding the four one-cell ships. Pack your longer ships "
               "together, and the "
               "small ones have more room to hide."));
  }
  if (std::ranges::min(rules.ships()) > 1) {
    advice.push_back(phrase(
        "Every ship is longer than one cell, so it covers both colours of a chessboard. While you "
        "search, one colour is enough."));
  }
  if (rules.touch() == Touch::any && rules.ship_count() > 1) {
    advice.push_back(
        phrase("Ships may touch, so hits in a line may belong to several ships. After Kill, go "
               "back to any "
               "hit that was not on the sunk ship."));
  }
}

}  // namespace

std::vector<Phrase> advice_from(const Practice& practice, const RuleSet& rules) {
  if (practice.games == 0) return {};
  std::vector<Phrase> advice{beside_medium(practice, rules)};
  const bool wastes_shots = practice.wasted_shots >= practice.games;
  const bool leaves_wounded = practice.stray_shots >= practice.games;
  if (wastes_shots) {
    advice.push_back(on_wasted_shots(in_a_game(practice.wasted_shots, practice), rules.touch()));
  }
  if (leaves_wounded) {
    advice.push_back(on_stray_shots(in_a_game(practice.stray_shots, practice), rules.turn()));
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
  add_tips(rules, advice);
  return advice;
}

}  // namespace seabattle::grading
