#pragma once

// What a bot should have printed, and why a line is not that.

#include <cstddef>
#include <string_view>

#include "base/phrase.h"
#include "rules/general/rule_set.h"

namespace seabattle::protocol {

/// "expected ten rows of ten digits".
Phrase expected_field(const RuleSet& rules);

// What follows the word "expected".
Phrase expected_row(const RuleSet& rules);
Phrase expected_shot(const RuleSet& rules);

// These take a line without its spaces.
Phrase hint_for_row(std::string_view dense, const RuleSet& rules);
Phrase hint_for_shot(std::string_view dense, const RuleSet& rules);

/// For a line of `marks` that does not end where a row does, after `earlier` marks of the field.
Phrase hint_for_length(std::size_t earlier, std::size_t marks, const RuleSet& rules);

Phrase debug_hint();

}  // namespace seabattle::protocol
