#pragma once

#include "command_line/usage.h"
#include "rules/general/packing.h"

namespace seabattle::cli {

/// `--rules`, for a `RuleSet` or an optional one. It refuses a fleet that does not fit its board.
template <class Target>
Option rules_option(Target& target) {
  const Setter set = [&target](const std::string& text) -> std::optional<Problem> {
    const Result<RuleSet> rules = playable_rules(text);
    if (!rules) return Problem{"is refused: " + rules.error().text};
    target = *rules;
    return std::nullopt;
  };
  Option option{"--rules", "RULES", "", set};
  for (const Preset& preset : kPresets) {
    option.help.append(preset.name).append(", ");
    option.suggestions.push_back(preset.name);
  }
  option.help += "or pairs such as size=6x6,ships=3-2-2 (classic)";
  return option;
}

}  // namespace seabattle::cli
