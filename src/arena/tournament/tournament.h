#pragma once

#include <cstdint>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "arena/referee/referee.h"
#include "arena/tournament/number_set.h"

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
  std::set<std::string> withdrawn;  ///< Not among the bots, though the record may have their games.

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

  /// The same for a game that no longer counts. It still tells the tournament's name and seed.
  [[nodiscard]] std::optional<Problem> adopt(const Record& record);

  /// Nothing unless a bot of that name is entered.
  std::optional<std::string> version_of(const std::string& name) const;

  const TournamentTag& tag() const { return tag_; }
  const std::set<std::string>& withdrawn_in_record() const { return withdrawn_in_record_; }

  /// Fixes the name and the seed, once the played games are noted.
  void start();

  /// How many games this shard has in all, and how many of them were noted as played.
  int size() const { return size_; }
  int played() const { return played_count_; }

  /// The next unplayed game, of which there must be one. They come round by round, so that a
  /// tournament stopped early is still even. Any thread may call this.
  Fixture next_fixture();

  Record play(const Fixture& fixture, const platform::Stop& stop) const;

 private:
  std::optional<std::string> difference(const Record& record) const;
  int count_games() const;
  Fixture following(Fixture fixture) const;
  bool is_paired(const Fixture& fixture) const;
  int first_in_shard(const Fixture& fixture) const;
  std::size_t slot(const Fixture& fixture) const;
  std::uint64_t pair_hash(const Fixture& fixture) const;
  bool is_scheduled(const Fixture& fixture) const;

  TournamentPlan plan_;
  TournamentTag tag_;
  std::map<std::string, int> index_;
  std::set<std::string> withdrawn_in_record_;
  std::optional<int> gauntlet_bot_;
  std::vector<std::uint64_t> name_hashes_;
  int size_ = 0;
  NumberSet played_;  ///< By `slot`.
  int played_count_ = 0;

  std::mutex mutex_;
  Fixture next_{{0, 1}, 1};
};

}  // namespace seabattle::arena
