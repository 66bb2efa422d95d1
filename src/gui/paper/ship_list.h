#pragma once

#include <QPainter>

#include "gui/paper/theme.h"
#include "play/field_state.h"

namespace seabattle::gui {

/// The list under a field: small ships, or their lengths in figures where those would be too small.
/// The painter is the field's, in pixels, and `side` is a square's.
void paint_ship_list(QPainter& painter, const Theme& theme, double side,
                     const play::FieldState& field);

}  // namespace seabattle::gui
