#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "arena/referee/referee.h"

namespace seabattle::arena {

/// What an organiser asks for.
struct TournamentPlan {
  static constexpr long kMostGames = 100'000'000;

  std::vector<BotCommand> bots;  ///< With unique names.
  int games_a_pair = 10;
  bool gauntlet = false;  ///< Only the first bot's games are played.
  int shard = 1;
  int shards = 1;
  RefereeSettings settings;
  bool sandboxed = false;

  // Where these are not given, the record's hold, or else new ones.
  std::string name;
  std::optional<std::uint64_t> seed;
};

/// A schedule in which each game depends only on the two names, its number and the seed. So games
/// can be played in any order, on any machine, and a late entrant changes none of the others'.
class Tournament {
 public:
  struct Fixture {
    PerSide<int> bots;  ///< Indices, in the order of their names.
    int number = 0;     ///< From 1.
  };

  explicit Tournament(TournamentPlan plan);

  /// Notes a game of the record as played, or says why it belongs to another tournament.
  [[nodiscard]] std::optional<Problem> note(const Record& record);

  /// Fixes the name and the seed, and lists this shard's unplayed games round by round, so that a
  /// tournament stopped early is still even.
  std::vector<Fixture> start();

  /// How many games this shard has in all. Known after `start`.
  int size() const { return size_; }

  Record play(const Fixture& fixture, const platform::Stop& stop) const;

 private:
  std::optional<std::string> difference(const Record& record) const;
  std::size_t slot(const Fixture& fixture) const;
  std::uint64_t pair_hash(const Fixture& fixture) const;
  bool is_scheduled(const Fixture& fixture) const;

  TournamentPlan plan_;
  TournamentTag tag_;
  std::map<std::string, int> index_;
  std::vector<bool> played_;
  int size_ = 0;
};

}  // namespace seabattle::arena
