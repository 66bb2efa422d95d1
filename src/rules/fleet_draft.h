#pragma once

#include <optional>
#include <vector>

#include "rules/fleet.h"

namespace seabattle {

/// A fleet being placed by hand, longest ship first. Every action is allowed at any time: one that
/// makes no sense does nothing, and the ships set down are always legal together.
class FleetDraft {
 public:
  FleetDraft();

  const std::vector<Ship>& placed() const { return placed_; }

  /// The ship being placed, always wholly on the board. Nothing once all ten stand.
  std::optional<Ship> in_hand() const { return in_hand_; }

  /// The ships not yet set down, the one in hand included.
  ShipCounts remaining() const;

  bool hand_fits() const;

  /// Whether the ships set down leave no place for the one in hand.
  bool stuck() const;

  /// The whole fleet, once it stands.
  std::optional<Fleet> fleet() const;

  void move_by(int columns, int rows);
  void move_to(Cell origin);
  void turn();

  /// Sets the ship down if it fits, and takes the next.
  bool set_down();

  /// Takes the last ship set down back in hand.
  void undo();

  /// Replaces everything, the ship in hand too.
  void replace(const Fleet& fleet);

 private:
  bool fits(Ship ship) const;
  void hold(int column, int row, int length, Direction direction);

  std::vector<Ship> placed_;
  std::optional<Ship> in_hand_;
};

}  // namespace seabattle
