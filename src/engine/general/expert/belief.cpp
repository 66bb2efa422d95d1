#include "engine/general/expert/belief.h"

#include "engine/general/expert/mean_field.h"

namespace seabattle::general {
namespace {

template <class ChanceOf>
Belief belief_from(const Puzzle& puzzle, ChanceOf chance_of) {
  Belief belief;
  belief.places.reserve(puzzle.afloat_places);
  for (int place = 0; place < puzzle.afloat_places; ++place) {
    const Ship ship = puzzle.places[place];
    const bool wounded = !puzzle.to_cover.empty() && ship.cells().meets(puzzle.to_cover);
    if (chance_of(place) > 0) belief.places.push_back({ship, chance_of(place), wounded});
  }
  return belief;
}

}  // namespace

std::optional<Belief> exact_belief(const Position& position, Counter& counter) {
  const std::optional<Puzzle> puzzle = Puzzle::of(position);
  if (!puzzle) return std::nullopt;
  const Tally<double> tally = counter.census(position, *puzzle, kWorkToPlay).estimate.tally;
  if (tally.fleets == 0) return std::nullopt;
  return belief_from(
      *puzzle, [&](int place) { return static_cast<float>(tally.places[place] / tally.fleets); });
}

std::optional<Belief> quick_belief(const Position& position, Counter& counter) {
  const std::optional<Puzzle> puzzle = Puzzle::of(position);
  if (!puzzle) return std::nullopt;
  const std::optional<std::vector<float>> chances = mean_field_chances(*puzzle);
  if (!chances) return exact_belief(position, counter);
  return belief_from(*puzzle, [&](int place) { return (*chances)[place]; });
}

}  // namespace seabattle::general
