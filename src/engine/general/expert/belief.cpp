#include "engine/general/expert/belief.h"

#include "engine/general/expert/mean_field.h"

namespace seabattle::general {
namespace {

std::optional<Belief> find_belief(const Position& position, const Puzzle& puzzle, Counter& counter,
                                  bool quick) {
  std::optional<Tally<double>> tally = quick ? count_by_mean_field(puzzle) : std::nullopt;
  if (!tally) tally = counter.census(position, puzzle, kWorkToPlay).estimate.tally;
  if (tally->fleets == 0) return std::nullopt;

  Belief belief{.fleets = tally->fleets};
  belief.places.reserve(puzzle.afloat_places);
  for (int place = 0; place < puzzle.afloat_places; ++place) {
    const Ship ship = puzzle.places[place];
    const auto chance = static_cast<float>(tally->places[place] / tally->fleets);
    const bool wounded = !puzzle.to_cover.empty() && ship.cells().meets(puzzle.to_cover);
    if (chance > 0) belief.places.push_back({ship, chance, wounded});
  }
  return belief;
}

}  // namespace

std::optional<Belief> exact_belief(const Position& position, Counter& counter) {
  const std::optional<Puzzle> puzzle = Puzzle::of(position);
  return puzzle ? find_belief(position, *puzzle, counter, false) : std::nullopt;
}

std::optional<Belief> quick_belief(const Position& position, Counter& counter) {
  const std::optional<Puzzle> puzzle = Puzzle::of(position);
  return puzzle ? quick_belief(position, *puzzle, counter) : std::nullopt;
}

std::optional<Belief> quick_belief(const Position& position, const Puzzle& puzzle,
                                   Counter& counter) {
  return find_belief(position, puzzle, counter, true);
}

}  // namespace seabattle::general
