#pragma once

// What the window and the page say about one field.

#include "play/field_state.h"

namespace seabattle::play {

/// What the picture leaves in doubt: that its chances are estimates, or which hits were a sunk
/// ship's. Usually nothing.
Phrase field_note(const FieldState& field);

// For a screen reader.
Phrase describe(const FieldState& field, general::Cell cell);
Phrase ships_left(const FieldState& field);

}  // namespace seabattle::play
