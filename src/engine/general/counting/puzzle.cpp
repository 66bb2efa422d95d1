#include "engine/general/counting/puzzle.h"

#include <algorithm>

namespace seabattle::general {
namespace {

/// What the hits that named their ships say about a place.
class NamedHits {
 public:
  explicit NamedHits(const Position& position) : unnamed_(position.rules().full_fleet()) {
    for (int number = 0; number < position.rules().ship_count(); ++number) {
      const Named named{position.told_cells(number), position.rules().ships()[number]};
      if (named.cells.empty()) continue;
      ships_.push_back(named);
      --unnamed_[named.length];
    }
  }

  bool rule_out(Ship place) const {
    int met = 0;
    for (const auto& [cells, length] : ships_) {
      if (!place.cells().meets(cells)) continue;
      ++met;
      if (met > 1 || place.length() != length || !place.cells().contains(cells)) return true;
    }
    return false;
  }

  std::uint64_t letterings() const {
    std::uint64_t ways = 1;
    for (int length = 1; length <= kLongestShip; ++length) {
      for (int ships = 2; ships <= unnamed_[length]; ++ships) ways *= ships;
    }
    return ways;
  }

 private:
  struct Named {
    CellSet cells;
    int length;
  };

  std::vector<Named> ships_;
  ShipCounts unnamed_;
};

}  // namespace

std::optional<Puzzle> Puzzle::of(const Position& position) {
  if (position.contradiction()) return std::nullopt;
  const RuleSet& rules = position.rules();
  const NamedHits names(position);
  Puzzle puzzle{rules, rules.full_fleet(), position.struck(), position.allowed_ships()};
  if (rules.tell() == Tell::ship) puzzle.letterings = names.letterings();

  for (const Ship wreck : position.wrecks()) {
    if (names.rule_out(wreck)) return std::nullopt;
    --puzzle.ships[wreck.length()];
    puzzle.to_cover -= wreck.cells();
  }
  std::erase_if(puzzle.places, [&names](Ship place) { return names.rule_out(place); });
  puzzle.afloat_places = static_cast<int>(puzzle.places.size());
  for (const Ship wreck : position.possible_wrecks()) {
    if (puzzle.to_cover.contains(wreck.cells()) && !names.rule_out(wreck)) {
      puzzle.places.push_back(wreck);
    }
  }
  return puzzle;
}

}  // namespace seabattle::general
