#pragma once

#include <QLocale>
#include <QObject>

namespace seabattle::gui {

/// Puts the interface in the first of that locale's languages that it has, for as long as `owner`
/// lives. Windows made before this keep their texts.
void install_translations(const QLocale& locale, QObject& owner);

}  // namespace seabattle::gui
