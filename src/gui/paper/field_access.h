#pragma once

// A field is one widget, so its cells have to be described to screen readers by hand.

class QString;
class QWidget;

namespace seabattle::gui {

class FieldView;

void make_fields_accessible();

/// Moves a screen reader's focus to the cell under the field's cursor.
void announce_aim(FieldView& field);

/// Has that cell read out anew, which a move of the focus to where it is already does not.
void announce_aim_again(FieldView& field);

/// Qt 6.4 passes on no alerts, so news becomes the description of whatever has the focus, whose
/// changes screen readers speak.
void tell_screen_reader(const QWidget& window, const QString& news);

}  // namespace seabattle::gui
