#pragma once

#include <map>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "report/coverage.h"
#include "report/measures.h"
#include "report/ratings.h"

namespace seabattle::report {

/// The firing heat map counts a player's first shots: by the end it has fired nearly everywhere.
inline constexpr int kOpeningShots = 25;

struct PlayerResults {
  std::string name;  ///< Safe to print.
  int games = 0;
  int wins = 0;
  Rating rating;
  Misses as_shooter;
  Misses as_placer;  ///< What its fleets cost the others.
  Times times;
  std::map<Reason, int> forfeits;
  std::string first_forfeit;  ///< Its detail, cut short and safe to print.
  int faults = 0;             ///< Games with a fault that lost nothing.

  int fleets = 0;
  PerCell<int> ships_at;
  int openings = 0;
  PerCell<int> opening_shots_at;
};

/// What the tables and the page are made from.
struct Standings {
  std::string title;
  long long games = 0;
  long long duplicates = 0;
  std::vector<Coverage::Gap> gaps;
  std::vector<PlayerResults> players;  ///< Best first.
  std::vector<std::vector<int>> wins;  ///< `wins[a][b]`: the games that a won against b.

  struct Sample {
    PerSide<int> players;
    Record record;
  };
  /// For each pairing, its first game of each outcome.
  std::vector<Sample> samples;
};

/// Sums games up as they are read, in memory that follows the players and not the games.
class Results {
 public:
  static constexpr int kMostPlayers = 1000;

  explicit Results(bool keep_samples) : keep_samples_(keep_samples) {}

  /// Throws past `kMostPlayers`.
  void add(Record record);

  Standings standings() &&;

 private:
  int index_of(const std::string& name);
  void add_side(const Record& record, Side side, PerSide<int> indices);

  bool keep_samples_;
  Coverage coverage_;
  Standings standings_;
  std::unordered_map<std::string, int> indices_;
  std::set<std::tuple<int, int, int, Reason>> sampled_;
};

}  // namespace seabattle::report
