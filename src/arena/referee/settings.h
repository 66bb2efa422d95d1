#pragma once

#include <chrono>
#include <string>

#include "rules/general/rule_set.h"

namespace seabattle::arena {

/// Which game the referee holds, and how hard it is on bots.
struct RefereeSettings {
  std::chrono::milliseconds time_limit{1000};

  /// Added to the time for the fleet, so that a JVM can start. Not given when `strict`.
  std::chrono::milliseconds startup{3000};

  bool strict = false;
  bool repeats_are_misses = false;

  /// Without this a bot is killed at the verdict. Grading judges its exit once, and not in each
  /// game.
  bool awaits_exit = true;

  RuleSet rules;  ///< They must be playable.
};

/// A record's "terms". Resuming and merging compare these words letter for letter. The rules are
/// not among them, since a record has those by themselves.
std::string recorded_terms(const RefereeSettings& settings, bool sandboxed);

}  // namespace seabattle::arena
