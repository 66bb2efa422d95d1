#pragma once

// The whole of `seabattle check`: rounds of awkward games, and what they show.

#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <vector>

#include "arena/check/check_game.h"

namespace seabattle::grading {

struct CheckPlan {
  static constexpr int kUsualGames = 30;

  int first_game = 1;
  int last_game = kUsualGames;
  std::uint64_t seed = 0;
  arena::RefereeSettings settings;
};

struct CheckReport {
  enum class Outcome : std::uint8_t { passed, failed, not_reached };

  struct Failed {
    arena::Failure failure;
    int game = 0;
  };

  int games = 0;
  int fleets = 0;  ///< The games in which it placed a legal one.
  std::set<arena::Requirement> exercised;
  std::map<arena::Requirement, Failed> failures;  ///< The first of each.
  std::vector<Phrase> warnings;                   ///< Each goes on from "it".

  Outcome outcome(arena::Requirement requirement) const;
};

const arena::Scenario& scenario_of(int game);

/// `on_round` is told the game that ended each round without a failure. Throws `StartError` and
/// `Stopped`.
CheckReport check_bot(arena::BotCommand bot, const CheckPlan& plan, const platform::Stop& stop,
                      const std::function<void(int)>& on_round = {});

}  // namespace seabattle::grading
