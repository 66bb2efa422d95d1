#include "engine/general/counting/counter.h"

#include <algorithm>

#include "engine/general/counting/line_count.h"
#include "rules/general/classic.h"

namespace seabattle::general {
namespace {

/// By a method whose doubles are exact, if one applies.
std::optional<Tally<double>> count_few_ships(const Puzzle& puzzle, std::int64_t work) {
  const int ships = puzzle.ships.total();
  if (ships == 0) {
    return Tally<double>{puzzle.to_cover.empty() ? 1.0 : 0.0,
                         std::vector<double>(puzzle.places.size())};
  }
  const bool by_lines = puzzle.rules.touch() == Touch::any && ships <= kMostShipsByLines;
  if (!by_lines || work_by_lines(puzzle) > work) return std::nullopt;
  return count_by_lines(puzzle);
}

Tally<std::uint64_t> in_whole_numbers(const Tally<double>& tally) {
  Tally<std::uint64_t> whole{static_cast<std::uint64_t>(tally.fleets)};
  for (const double fleets : tally.places)
    whole.places.push_back(static_cast<std::uint64_t>(fleets));
  return whole;
}

}  // namespace

bool has_classic_fleet(const RuleSet& rules) {
  const RuleSet classic;
  return rules.width() == classic.width() && rules.height() == classic.height() &&
         rules.touch() == classic.touch() && rules.full_fleet() == classic.full_fleet();
}

Counter::Census Counter::census(const Position& position, const Puzzle& puzzle, std::int64_t work) {
  if (has_classic_fleet(puzzle.rules)) {
    const std::vector<seabattle::Ship> ships = load_classic(position, puzzle);
    const seabattle::Odds odds = classic_.odds();
    Tally<double> tally{odds.total};
    for (const seabattle::Ship ship : ships) tally.places.push_back(odds.ships[ship] * odds.total);
    return {{tally, 0, 0}};
  }
  if (const auto tally = count_few_ships(puzzle, work)) return {{*tally, 0, 0}};
  if (const auto graph = build_graph(position, puzzle, work))
    return {{graph->count<double>(), 0, 0}};
  return {estimate_by_sampling(puzzle, work / 3), false};
}

std::optional<Tally<std::uint64_t>> Counter::count(const Position& position, const Puzzle& puzzle,
                                                   std::int64_t work) {
  if (has_classic_fleet(puzzle.rules)) {
    const std::vector<seabattle::Ship> ships = load_classic(position, puzzle);
    const seabattle::Counts counts = classic_.counts();
    Tally<std::uint64_t> tally{counts.fleets};
    for (const seabattle::Ship ship : ships) tally.places.push_back(counts.ships[ship]);
    return tally;
  }
  if (const auto tally = count_few_ships(puzzle, work)) return in_whole_numbers(*tally);
  const std::optional<FleetGraph> graph = build_graph(position, puzzle, work);
  if (!graph) return std::nullopt;
  const Tally<double> tally = graph->count<double>();
  if (tally.fleets < 0x1p53) return in_whole_numbers(tally);
  if (tally.fleets < 0x1.fp63) return graph->count<std::uint64_t>();
  return std::nullopt;
}

std::optional<FleetGraph> Counter::build_graph(const Position& position, const Puzzle& puzzle,
                                               std::int64_t work) {
  if (too_large_ && too_large_->first == position && too_large_->second == work)
    return std::nullopt;
  std::optional<FleetGraph> graph = FleetGraph::build(puzzle, work);
  if (!graph) too_large_.emplace(position, work);
  return graph;
}

/// Gives the puzzle's places as the classic solver names them.
std::vector<seabattle::Ship> Counter::load_classic(const Position& position, const Puzzle& puzzle) {
  std::vector<seabattle::Ship> ships;
  ships.reserve(puzzle.places.size());
  for (const Ship place : puzzle.places) ships.push_back(to_classic(place));
  classic_.load(to_classic(position), ships);
  return ships;
}

}  // namespace seabattle::general
