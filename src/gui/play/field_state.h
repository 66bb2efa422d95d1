#pragma once

#include <optional>
#include <vector>

#include "gui/play/notation.h"
#include "gui/play/review.h"
#include "gui/play/session.h"

namespace seabattle::gui {

/// Everything that one field shows.
struct FieldState {
  Position shots;           ///< Those fired at this field.
  std::vector<Ship> ships;  ///< Those that the viewer may see, besides the sunk ones.
  std::optional<Ship> in_hand;
  bool hand_fits = false;
  CellSet forbidden;  ///< Where the ship in hand may not go.
  CellSet notes;
  CellSet wasted;
  std::optional<Cell> last_shot;
  std::optional<Heat> heat;
  CellSet likeliest;
  ShipCounts listed = ShipCounts::full_fleet();  ///< Afloat, or still to be placed.
  Notation notation;
  bool takes_input = false;
  bool in_play = false;  ///< The next move happens here.

  friend bool operator==(const FieldState&, const FieldState&) = default;
};

FieldState own_field(const Session& session);
FieldState enemy_field(Session& session);
FieldState reviewed_field(Review& review, Side owner);

}  // namespace seabattle::gui
