#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <optional>

#include "base/random.h"
#include "rules/fleet.h"

namespace seabattle {

/// Builds a fleet by lifting each ship in turn and setting it down at random (Gibbs sampling).
///
/// A `LogWeight` takes a place and the zones of the other ships, and gives the logarithm of the
/// place's weight, or `kNever`. The board starts empty, and a ship with nowhere to go stays off it.
class FleetWalk {
 public:
  static constexpr float kNever = -std::numeric_limits<float>::infinity();

  explicit FleetWalk(Random& random) : random_(random) {}

  /// Starts from these ships, longest first.
  FleetWalk(Random& random, std::span<const Ship> ships) : random_(random) {
    std::ranges::transform(ships, ships_.begin(), &Ship::cells);
    for (const CellSet ship : ships_) cells_ |= ship;
  }

  /// Longest first.
  template <class LogWeight>
  void move_long_ships(const LogWeight& log_weight) {
    for (int i = 0; i < kLongShips; ++i) move(i, log_weight);
  }

  template <class LogWeight>
  void move_singles(const LogWeight& log_weight) {
    for (int i = kLongShips; i < Fleet::kShips; ++i) move(i, log_weight);
  }

  CellSet long_ships() const {
    CellSet cells;
    for (int i = 0; i < kLongShips; ++i) cells |= ships_[i];
    return cells;
  }

  /// Nothing unless every ship is on the board.
  std::optional<Fleet> fleet() const {
    const Result<Fleet> fleet = Fleet::from_cells(cells_);
    return fleet ? std::optional(*fleet) : std::nullopt;
  }

 private:
  static constexpr int kLongShips = 6;
  static constexpr std::array<int, Fleet::kShips> kLengths{4, 3, 3, 2, 2, 2, 1, 1, 1, 1};
  static constexpr int kMostPlaces = 2 * Cell::kCount;

  template <class LogWeight>
  void move(int index, const LogWeight& log_weight) {
    cells_ -= ships_[index];
    const CellSet taken = cells_.with_border();
    std::array<Ship, kMostPlaces> places;
    std::array<double, kMostPlaces> weights;
    int count = 0;
    double best = kNever;
    for (const Ship ship : Ship::of_length(kLengths[index])) {
      if (ship.cells().meets(taken)) continue;
      places[count] = ship;
      weights[count] = log_weight(ship, taken);
      best = std::max(best, weights[count]);
      ++count;
    }
    ships_[index] = {};
    if (best == kNever) return;
    const std::span<double> used = std::span(weights).first(count);
    for (double& weight : used) weight = std::exp(static_cast<float>(weight - best));
    ships_[index] = places[random_.weighted(used)].cells();
    cells_ |= ships_[index];
  }

  Random& random_;
  std::array<CellSet, Fleet::kShips> ships_;
  CellSet cells_;
};

}  // namespace seabattle
