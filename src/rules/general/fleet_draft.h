#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rules/general/fleet.h"

namespace seabattle::general {

/// A fleet being placed by hand, longest ship first. Every action is allowed at any time: one that
/// makes no sense does nothing, and the ships set down are always legal together.
class FleetDraft {
 public:
  FleetDraft() : FleetDraft(RuleSet()) {}
  /// The rules must be playable.
  explicit FleetDraft(const RuleSet& rules);

  const RuleSet& rules() const { return rules_; }

  const std::vector<Ship>& placed() const { return placed_; }

  /// The ship being placed, always wholly on the board. Nothing once all stand.
  std::optional<Ship> in_hand() const { return in_hand_; }

  /// The ships not yet set down, the one in hand included.
  ShipCounts remaining() const;

  bool hand_fits() const;

  /// Whether the ships set down leave no place for the one in hand.
  bool stuck() const;

  /// The whole fleet, once it stands.
  std::optional<Fleet> fleet() const;

  /// Whether all have stood at some time, so that the player is now rearranging them.
  bool was_whole() const { return was_whole_; }

  bool can_undo() const;

  /// The cell of the ship in hand by which it is held, and round which it turns.
  Cell grip() const { return in_hand_.value()[grip_]; }

  void move_by(int columns, int rows);
  void move_to(Cell grip);
  void turn();
  /// To the nearest place where it fits, so that it hides no other ship.
  void move_clear();

  /// Holds the ship in hand by that cell, or by its middle if it is elsewhere, and brings it there.
  void grab(Cell cell);
  /// Ends a gesture that has left the ship in hand, so that the next one is undone by itself.
  void let_go() { in_step_ = false; }

  /// Sets the ship down if it fits, and takes the next.
  bool set_down();

  /// Takes the ship that lies there in hand, if one does. Any that was in hand waits its turn
  /// again.
  bool pick_up(Cell cell);

  /// Takes back the last `turn`, `set_down` or `replace`. All that was done to a ship since it was
  /// picked up or grabbed is taken back at once.
  void undo();

  /// Replaces everything with ships that are legal together: a whole fleet, or part of one.
  void replace(std::span<const Ship> ships);

 private:
  struct Step {
    std::vector<Ship> placed;
    std::optional<Ship> in_hand;

    friend bool operator==(const Step&, const Step&) = default;
  };

  void sort_placed();
  void remember();
  void begin_step();
  void take_next(Cell origin, Direction direction);
  void hold_at(Cell grip, Direction direction);
  bool fits(Ship ship) const;
  void hold(int column, int row, int length, Direction direction);

  RuleSet rules_;
  std::vector<Ship> placed_;
  std::optional<Ship> in_hand_;
  int grip_ = 0;
  bool was_whole_ = false;
  std::vector<Step> earlier_;
  bool in_step_ = false;
};

}  // namespace seabattle::general
