#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "arena/referee/referee.h"

namespace seabattle::arena {

/// A series of games between two bots. Each game depends only on its number, so any can be played
/// again, in any order.
struct Match {
  PerSide<BotCommand> bots;
  std::uint64_t seed = 0;
  RefereeSettings settings;
  bool sandboxed = false;
  OwnTimeLimits time_limits;

  /// Numbers start at 1. The first bot opens the odd games.
  Record play(int number, const platform::Stop& stop, Transcript* transcript) const;

  std::string terms() const;

  /// Whether that is a game of these bots and this seed. Its rules and terms may still differ.
  bool owns(const Record& record) const;
};

/// The running result of a match.
class Score {
 public:
  struct Forfeits {
    std::optional<Side> loser;  ///< Nothing if both did, for this same reason.
    Reason reason = Reason::crash;
    int count = 0;
    int first_game = 0;
    std::string first_detail;
  };

  /// Gives the warnings that this game is the first to earn.
  std::vector<std::string> add(const Record& record);

  int games() const { return games_; }
  int wins(Side side) const { return wins_[side]; }
  const std::vector<Forfeits>& forfeits() const { return forfeits_; }

 private:
  void count_forfeits(const Record& record);
  void count_forfeit(std::optional<Side> loser, const Loss& loss, int game);

  int games_ = 0;
  PerSide<int> wins_;
  std::vector<Forfeits> forfeits_;
  PerSide<std::optional<general::Fleet>> previous_fleets_;
  std::set<std::string> warned_;
};

}  // namespace seabattle::arena
