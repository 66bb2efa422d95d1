#pragma once

// A field is one widget, so its hundred cells have to be described to screen readers by hand.

namespace seabattle::gui {

class FieldView;

void make_fields_accessible();

/// Moves a screen reader's focus to the cell under the field's cursor.
void announce_aim(FieldView& field);

}  // namespace seabattle::gui
