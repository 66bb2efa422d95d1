#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/fleet.h"
#include "rules/general/response.h"

namespace seabattle::general {

/// Ships that obey their rules. An illegal fleet cannot be constructed.
class Fleet {
 public:
  Fleet(const seabattle::Fleet& classic);

  /// In any order. Under `tell=ship`, ships of one length take their letters in the order given.
  static Result<Fleet> from_ships(const RuleSet& rules, std::span<const Ship> ships);

  /// Refused where ships may touch anyhow, since cells then do not say which are one ship.
  static Result<Fleet> from_cells(const RuleSet& rules, const CellSet& cells);

  /// Reads what `marks` writes, and letters under any rules.
  static Result<Fleet> from_marks(const RuleSet& rules, std::string_view marks);

  const RuleSet& rules() const { return rules_; }

  /// In the order of the rules' list.
  std::span<const Ship> ships() const { return std::span(ships_).first(rules_.ship_count()); }
  const CellSet& cells() const { return cells_; }

  /// A mark for each cell in reading order: 0 for water, and for a ship 1, or its letter if the
  /// rules need letters.
  std::string marks() const;

  /// The true response to `shot` after the shots at `earlier`. A repeated shot is a miss.
  Response answer(Cell shot, CellSet earlier) const;

  friend bool operator==(const Fleet&, const Fleet&) = default;

 private:
  Fleet(const RuleSet& rules, std::span<const Ship> legal_ships);

  RuleSet rules_;
  CellSet cells_;
  std::array<Ship, kMostShips> ships_;
};

/// Splits marked cells into ships, longest first, or says why they cannot be part of one fleet: a
/// bent or overlong ship, two that touch, or too many of one length. Cells that share a side are
/// taken for one ship.
Result<std::vector<Ship>> find_ships(const RuleSet& rules, CellSet cells);

}  // namespace seabattle::general
