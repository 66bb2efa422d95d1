#pragma once

#include <QKeyEvent>
#include <QPoint>
#include <optional>

namespace seabattle::gui {

std::optional<QPoint> arrow_step(const QKeyEvent& event);

/// Not a held key's repeats, which must not place or fire again.
bool is_enter(const QKeyEvent& event);

/// Under a layout with no Latin letters, the key in that letter's place counts.
bool is_letter(const QKeyEvent& event, Qt::Key letter, Qt::KeyboardModifiers modifiers = {});

/// The same keys of the keyboard, as a Cyrillic layout names Latin ones, or the other way round.
QKeyCombination in_other_layout(QKeyCombination keys);

}  // namespace seabattle::gui
