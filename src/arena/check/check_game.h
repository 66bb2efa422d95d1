#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "arena/referee/bot.h"
#include "base/random.h"

namespace seabattle::arena {

enum class Requirement : std::uint8_t {
  fleet,
  format,
  repeats,
  flushing,
  time,
  exit_status,
  end_of_input
};

inline constexpr Names<Requirement, 7> kRequirementNames{
    {"fleet", "format", "repeats", "flushing", "time", "exit status", "end of input"}};

inline constexpr std::array kRequirements{
    Requirement::fleet, Requirement::format,      Requirement::repeats,     Requirement::flushing,
    Requirement::time,  Requirement::exit_status, Requirement::end_of_input};

Phrase name_of(Requirement requirement);

/// An awkward game that the checker puts a bot through.
struct Scenario {
  enum class Luck : std::uint8_t { ordinary, all_hits, all_misses };
  static constexpr int kNever = 1000;

  PhraseKind description;
  bool bot_opens = true;
  Luck luck = Luck::ordinary;
  int enemy_misses = kNever;  ///< After that many, the enemy sinks the whole fleet.
  bool input_ends = false;    ///< The referee vanishes instead of giving a verdict.
};

inline constexpr std::array<Scenario, 6> kScenarios{{
    {.description = PhraseKind("it opens, and wins")},
    {.description = PhraseKind("the enemy opens, and wins"),
     .bot_opens = false,
     .enemy_misses = 15},
    {.description = PhraseKind("every shot hits"),
     .bot_opens = false,
     .luck = Scenario::Luck::all_hits},
    {.description = PhraseKind("it loses without a turn"), .bot_opens = false, .enemy_misses = 0},
    {.description = PhraseKind("the last ship is in the last cell"),
     .luck = Scenario::Luck::all_misses},
    {.description = PhraseKind("its input ends in mid-game"),
     .enemy_misses = 2,
     .input_ends = true},
}};

/// Any fleet that fits a position. The checker moves its own ships to keep a game awkward, but
/// never gives an answer that no fleet could. It asks this only under `classic`, where a seed must
/// give the games that it always has. Under other rules it finds its fleets by itself.
using FleetFinder = std::function<std::optional<general::Fleet>(const general::Position&, Random&)>;

struct Failure {
  Requirement requirement = Requirement::format;
  Phrase what;
  Phrase cause;
  std::string transcript;  ///< The last few lines.
};

struct CheckedGame {
  std::set<Requirement> exercised;
  std::optional<Failure> failure;
  std::vector<Phrase> warnings;
  std::optional<general::Fleet> fleet;
  std::chrono::microseconds slowest_shot{};
};

/// Throws `StartError` and `Stopped`.
CheckedGame check_game(const BotCommand& command, const Scenario& scenario, std::uint64_t seed,
                       const RefereeSettings& settings, const FleetFinder& find_fleet,
                       const platform::Stop& stop);

}  // namespace seabattle::arena
