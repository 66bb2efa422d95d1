#pragma once

// Any rule set in plain words.

#include <vector>

#include "base/phrase.h"
#include "rules/general/rule_set.h"

namespace seabattle::play {

/// "Hasbro", or "Custom, 6×6". Two custom rule sets may share one.
Phrase rules_title(const RuleSet& rules);

/// One line that no other rule set has: "Hasbro: 10×10, ships 5-4-3-3-2, may touch, …".
Phrase rules_summary(const RuleSet& rules);

/// The board and the ships, touching, turns and answers, in a sentence or two each.
std::vector<Phrase> rules_sentences(const RuleSet& rules);

// The choices of a custom rule set.
Phrase choice_name(Touch touch);
Phrase choice_name(Turn turn);
Phrase choice_name(Tell tell);

/// "10×10"
Phrase board_size(const RuleSet& rules);
/// "5-4-3-3-2"
std::string ship_lengths(const RuleSet& rules);

}  // namespace seabattle::play
