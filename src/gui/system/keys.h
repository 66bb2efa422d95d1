#pragma once

#include <QKeyEvent>
#include <QKeySequence>
#include <QList>
#include <QPoint>
#include <optional>

namespace seabattle::gui {

std::optional<QPoint> arrow_step(const QKeyEvent& event);

/// Not a held key's repeats, which must not place or fire again.
bool is_enter(const QKeyEvent& event);

/// Under a layout with no Latin letters, the key in that letter's place counts.
bool is_letter(const QKeyEvent& event, Qt::Key letter, Qt::KeyboardModifiers modifiers = {});

/// Ctrl with that letter, and with the Cyrillic one on the same key.
QList<QKeySequence> with_ctrl(Qt::Key letter);

}  // namespace seabattle::gui
