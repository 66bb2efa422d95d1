#pragma once

// Rule sets, as the page shows and chooses them. It knows each only by `RuleSet::name`.

#include "wasm/model.h"

namespace seabattle::wasm {

Json rules_view(const RuleSet& rules);

/// Null if the command's "rules" cannot be read.
Json named_rules_view(const Command& command);

/// The presets, and what the form for a custom rule set offers.
Json rule_menu();

/// The rules of a form that has been filled in, or why it has none.
Json rules_of_form(const Command& command);

}  // namespace seabattle::wasm
