#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "base/result.h"
#include "rules/answer.h"
#include "rules/ship.h"

namespace seabattle {

/// Ten ships that obey the rules. An illegal fleet cannot be constructed.
class Fleet {
 public:
  static constexpr int kShips = 10;
  static constexpr int kCells = 20;

  static Result<Fleet> from_cells(CellSet cells);
  static Result<Fleet> from_ships(std::span<const Ship> ships);

  /// Reads exactly what `digits` writes. `BoardReader` takes fleets as people type them.
  static Result<Fleet> from_digits(std::string_view digits);

  /// Longest first.
  const std::array<Ship, kShips>& ships() const { return ships_; }
  CellSet cells() const { return cells_; }

  /// 100 digits in reading order: 1 for a ship's cell, 0 for water.
  std::string digits() const;

  /// The true answer to `shot` after the shots at `earlier`. A repeated shot is a miss.
  Answer answer(Cell shot, CellSet earlier) const;

  friend bool operator==(const Fleet&, const Fleet&) = default;

 private:
  Fleet() = default;

  CellSet cells_;
  std::array<Ship, kShips> ships_;
};

}  // namespace seabattle
