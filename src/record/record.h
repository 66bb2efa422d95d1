#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/names.h"
#include "rules/general/fleet.h"
#include "rules/general/game.h"

namespace seabattle {

/// Why a game ended. All but `sunk` say what the loser did.
enum class Reason : std::uint8_t {
  sunk,
  timeout,
  crash,
  bad_fleet,
  bad_shot,
  repeated_shot,
  resigned,
  disconnected,
  cheated,
};

inline constexpr Names<Reason, 9> kReasonNames{{"sunk", "timeout", "crash", "bad-fleet", "bad-shot",
                                                "repeated-shot", "resigned", "disconnected",
                                                "cheated"}};

/// Something that a bot did wrong without losing for it.
struct Fault {
  Side player;
  std::string kind;  ///< "format", "late-exit" or "exit-status"; readers accept any.
  std::string text;

  friend bool operator==(const Fault&, const Fault&) = default;
};

/// What one player did to lose a game.
struct Loss {
  Reason reason = Reason::crash;
  std::string detail;

  friend bool operator==(const Loss&, const Loss&) = default;
};

/// What a game says of its tournament: enough to resume that, and to tell which games are missing.
struct TournamentTag {
  std::string name;
  std::string terms;  ///< The referee's settings, in words.
  int entrants = 0;
  int games_a_pair = 0;
  std::string gauntlet;  ///< The one bot that plays all others; empty in a round robin.
  int shard = 1;
  int shards = 1;

  friend bool operator==(const TournamentTag&, const TournamentTag&) = default;
};

/// A finished game. docs/record.md describes how it is stored.
struct Record {
  PerSide<std::string> players;
  PerSide<std::optional<general::Fleet>> fleets;
  general::Game game;  ///< With its rules.
  std::optional<Side> winner;
  Reason reason = Reason::sunk;
  std::string detail;  ///< What went wrong, for a person, when the reason is not `sunk`.
  std::optional<PerSide<Loss>> forfeits;  ///< Each player's own, when both forfeited.
  std::vector<Fault> faults;
  bool repeats_are_misses = false;

  std::string date;
  std::optional<std::uint64_t> seed;                  ///< Of the match or tournament.
  std::optional<int> number;                          ///< Among the games of this pair, from 1.
  std::vector<std::chrono::microseconds> shot_times;  ///< One for each shot, or none.
  std::string terms;  ///< The referee's settings in a match, in words.
  std::optional<TournamentTag> tournament;
  /// In a tournament, a hash of each bot's code, where it is known.
  PerSide<std::string> versions;
  std::optional<Side> keeper;  ///< The player whose history this is.
  /// In a history: the other player was not the computer, whatever their name.
  bool remote_opponent = false;
  bool hinted = false;  ///< In a history: the keeper looked at the hint.

  friend bool operator==(const Record&, const Record&) = default;
};

/// Where a game that was read got its answers.
enum class Answers : std::uint8_t { given, from_fleets };

/// Why a player who did not win the game lost it. Older records do not tell apart two players who
/// both forfeited, and give each the same.
Loss loss_of(const Record& record, Side side);

/// The present moment as a record's date: "2026-12-25T09:30:00Z".
std::string date_now();

}  // namespace seabattle
