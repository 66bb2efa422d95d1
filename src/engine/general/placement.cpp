#include "engine/general/placement.h"

#include <algorithm>
#include <functional>

#include "engine/general/stir.h"
#include "engine/placement.h"
#include "rules/general/packing.h"

namespace seabattle::general {
namespace {

constexpr int kMostDrops = 8'000'000;  // `9x9` needs 800,000 on average.

std::vector<int> longest_first(const RuleSet& rules) {
  std::vector<int> lengths(rules.ships().begin(), rules.ships().end());
  std::ranges::sort(lengths, std::greater{});
  return lengths;
}

/// Starting afresh at the first clash keeps the choice exactly uniform.
std::optional<std::vector<Ship>> drop_ships(const RuleSet& rules, int& drops_left, Random& random) {
  struct Place {
    Ship ship;
    CellSet cells;
    CellSet zone;
  };
  std::array<std::vector<Place>, kLongestShip + 1> places;
  const std::vector<int> lengths = longest_first(rules);
  for (const int length : lengths) {
    if (!places[length].empty()) continue;
    for (const Ship ship : rules.places(length)) {
      places[length].push_back({ship, ship.cells(), rules.zone(ship.cells())});
    }
  }
  std::vector<Ship> ships;
  CellSet taken;
  for (; drops_left > 0; --drops_left) {
    const std::vector<Place>& choice = places[lengths[ships.size()]];
    const Place& place = choice[random.below(static_cast<int>(choice.size()))];
    if (place.cells.meets(taken)) {
      ships.clear();
      taken = {};
      continue;
    }
    ships.push_back(place.ship);
    taken |= place.zone;
    if (ships.size() == lengths.size()) return ships;
  }
  return std::nullopt;
}

std::vector<Ship> tight_fleet(const RuleSet& rules, Random& random) {
  // The usual search is sure to succeed, but gives the same fleet each time.
  Result<Fleet> packed = pack(rules, random.next(), kUsualPackingEffort / 10);
  if (!packed) packed = pack(rules);
  std::vector<Ship> ships(packed->ships().begin(), packed->ships().end());
  const bool mirror = random.below(2) == 0;
  const bool flip = random.below(2) == 0;
  const auto image = [&](Cell cell) {
    return Cell(mirror ? rules.width() - 1 - cell.column() : cell.column(),
                flip ? rules.height() - 1 - cell.row() : cell.row());
  };
  for (Ship& ship : ships) ship = Ship::between(image(ship.origin()), image(ship.tail())).value();
  return ships;
}

}  // namespace

Fleet uniform_fleet(const RuleSet& rules, Random& random) {
  if (rules.is_classic()) return seabattle::uniform_fleet(random);
  return uniform_fleets(rules, 1, random).front();
}

std::vector<Fleet> uniform_fleets(const RuleSet& rules, int count, Random& random) {
  std::vector<Fleet> fleets;
  std::vector<Ship> ships;
  int drops_left = kMostDrops;
  while (std::ssize(fleets) < count) {
    if (std::optional<std::vector<Ship>> dropped = drop_ships(rules, drops_left, random)) {
      ships = std::move(*dropped);
    } else {
      if (ships.empty()) ships = tight_fleet(rules, random);
      stir(rules, ships, [](const auto& /*fleet*/) { return 0.0; }, random);
    }
    fleets.push_back(*Fleet::from_ships(rules, ships));
  }
  return fleets;
}

}  // namespace seabattle::general
