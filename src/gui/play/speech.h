#pragma once

#include <QString>

#include "play/notation.h"

namespace seabattle::gui {

/// The window's present language.
const Voice& window_language();

QString say(const Phrase& phrase, const play::Labels& labels = {});
QString say(const Problem& problem, const play::Labels& labels = play::Labels::of_bots());
/// The rules in one line. The classic ones go without saying.
QString say_unusual(const RuleSet& rules);
QStringList say_each(const std::vector<Phrase>& phrases);

}  // namespace seabattle::gui
