#pragma once

#include <optional>
#include <vector>

#include "play/engine_queue.h"
#include "play/notation.h"

namespace seabattle::play {

class Adviser;
class Review;
class Session;

/// Everything that one field shows.
struct FieldState {
  general::Position shots;           ///< Those fired at this field.
  std::vector<general::Ship> ships;  ///< Those that the viewer may see, besides the sunk ones.
  std::optional<general::Ship> in_hand;
  bool hand_fits = false;
  general::CellSet forbidden;  ///< Where the ship in hand may not go.
  general::CellSet notes;
  general::CellSet wasted;
  general::CellSet conflicts;
  std::optional<general::Cell> last_shot;
  std::optional<general::Cell> shot_in_flight;
  std::optional<Heat> heat;
  general::CellSet likeliest;
  std::optional<general::Cell> advised;
  general::ShipCounts listed =
      general::ShipCounts::full_fleet();  ///< Afloat, or still to be placed.
  Labels labels;
  bool takes_input = false;
  bool in_play = false;  ///< The next move happens here.

  /// Cells that need no shot, or that the ship in hand must keep off.
  general::CellSet water() const { return forbidden | ~(shots.open() | shots.fired()); }
  std::vector<general::Ship> wrecks() const;
  /// The cells that have room for their chance to be written in.
  general::CellSet with_figures() const;

  friend bool operator==(const FieldState&, const FieldState&) = default;
};

FieldState own_field(const Session& session);
FieldState enemy_field(const Session& session);
FieldState reviewed_field(const Review& review, Side owner);
FieldState advised_field(const Adviser& adviser);
/// The fleet that the adviser has suggested, or an empty field.
FieldState suggested_field(const Adviser& adviser);

// For a screen reader.
Phrase describe(const FieldState& field, general::Cell cell);
Phrase ships_left(const FieldState& field);

}  // namespace seabattle::play
