#pragma once

#include "command_line/usage.h"
#include "rules/general/packing.h"

namespace seabattle::cli {

/// `--rules`, for a `RuleSet` or an optional one. It refuses a fleet that does not fit its board.
template <class Target>
Option rules_option(Target& target) {
  const Setter set = [&target](const std::string& text) -> std::optional<Problem> {
    const Result<RuleSet> rules = playable_rules(text);
    if (!rules) return rules.error();
    target = *rules;
    return std::nullopt;
  };
  return {"--rules", "RULES",
          "classic, hasbro, salvo, 8x8, 9x9, or pairs such as size=6x6,ships=3-2-2 (classic)", set};
}

}  // namespace seabattle::cli
