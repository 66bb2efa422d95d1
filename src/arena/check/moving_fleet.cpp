#include "arena/check/moving_fleet.h"

#include <algorithm>
#include <numeric>
#include <vector>

namespace seabattle::arena {
namespace {

using Places = std::vector<general::Ship>;

constexpr int kAttemptsToMove = 30;

/// Where the ship could lie with just the hits that it has.
Places places_for(general::Ship ship, const general::CellSet& fired, const RuleSet& rules) {
  Places places = rules.places(ship.length());
  const general::CellSet hits = ship.cells() & fired;
  std::erase_if(places, [&](general::Ship place) { return (place.cells() & fired) != hits; });
  return places;
}

/// A ship stays where it is if it can. Those with the fewest places choose first.
std::optional<general::Fleet> try_places(const general::Fleet& fleet, std::vector<Places> places,
                                         bool stay, Random& random) {
  std::vector<std::size_t> order(places.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&places](std::size_t ship) { return places[ship].size(); });
  Places ships(fleet.ships().begin(), fleet.ships().end());
  general::CellSet taken;
  for (const std::size_t ship : order) {
    std::erase_if(places[ship], [&](general::Ship place) { return place.cells().meets(taken); });
    if (places[ship].empty()) return std::nullopt;
    if (!stay || std::ranges::count(places[ship], ships[ship]) == 0) {
      ships[ship] = random.pick(places[ship]);
    }
    taken |= fleet.rules().zone(ships[ship].cells());
  }
  return *general::Fleet::from_ships(fleet.rules(), ships);
}

}  // namespace

std::optional<general::Fleet> moved_fleet(const general::Fleet& fleet,
                                          const general::CellSet& fired, general::Cell shot,
                                          bool strikes, Random& random) {
  const auto is_struck = [shot](general::Ship place) { return place.covers(shot); };
  std::vector<Places> clear;
  std::vector<std::pair<std::size_t, general::Ship>> targets;
  for (const general::Ship ship : fleet.ships()) {
    Places places = places_for(ship, fired, fleet.rules());
    for (const general::Ship place : places) {
      if (is_struck(place)) targets.emplace_back(clear.size(), place);
    }
    std::erase_if(places, is_struck);
    clear.push_back(std::move(places));
  }
  if (strikes && targets.empty()) return std::nullopt;

  for (int attempt = 0; attempt < kAttemptsToMove; ++attempt) {
    std::vector<Places> places = clear;
    if (strikes) {
      const auto [ship, place] = random.pick(targets);
      places[ship] = {place};
    }
    const bool stay = attempt % 2 == 0;
    if (auto moved = try_places(fleet, std::move(places), stay, random)) return moved;
  }
  return std::nullopt;
}

}  // namespace seabattle::arena
