#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/phrase.h"
#include "rules/general/rule_set.h"

namespace seabattle::play {

/// Every preset, `classic` first.
std::vector<RuleSet> preset_rule_sets();

/// A form for choosing rules, as a person has filled it in.
struct RuleChoice {
  /// Filled in with those rules.
  static RuleChoice of(const RuleSet& rules);

  /// Rules that a game can start with, or in whole sentences why these are none.
  Result<RuleSet, Phrase> rules() const;

  int width = 0;
  int height = 0;
  std::string ships;  ///< Their lengths, with spaces, commas or dashes between them.
  Touch touch = Touch::never;
  Turn turn = Turn::hit_again;
  Tell tell = Tell::sunk;
};

}  // namespace seabattle::play
