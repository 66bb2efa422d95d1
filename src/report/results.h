#pragma once

#include <map>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "report/coverage.h"
#include "report/duplicates.h"
#include "report/measures.h"
#include "report/ratings.h"
#include "report/sample.h"

namespace seabattle::report {

inline constexpr std::string_view kUsualTitle = "Sea Battle results";

/// The firing heat map counts a player's first shots: by the end it has fired nearly everywhere.
inline int opening_shots(const RuleSet& rules) { return rules.cell_count() / 4; }

/// Whether a player's shooting is better told in shots than in misses. Where a hit earns no further
/// shot, it costs as much as a miss.
inline bool counts_shots(const RuleSet& rules) { return rules.turn() != Turn::hit_again; }

struct PlayerResults {
  std::string name;  ///< Safe to print.
  int rank = 0;      ///< From 1. Equal ratings share one, and the next is then skipped.
  int games = 0;
  int wins = 0;
  Rating rating;
  std::vector<HeadToHead> opponents;  ///< In the order of the standings.
  Misses as_shooter;
  Misses as_placer;  ///< What its fleets cost the others.
  Times times;
  std::map<Reason, int> forfeits;
  std::string first_forfeit;  ///< Its detail, cut short and safe to print.
  int faults = 0;             ///< Games with a fault that lost nothing.

  // The heat maps have a count for each of the board's cells, in reading order.
  int fleets = 0;
  std::vector<int> ships_at;
  int openings = 0;
  std::vector<int> opening_shots_at;

  int forfeits_by(Reason reason) const;

  /// Its row of a cross table of the first `count` players, with those that it never met.
  std::vector<HeadToHead> against_first(std::size_t count) const;
};

/// What the tables and the page are made from. All its games have the same rules.
struct Standings {
  static constexpr std::size_t kMostCrossed = 1000;

  RuleSet rules;
  std::string title;
  long long games = 0;
  long long duplicates = 0;
  std::vector<Coverage::Gap> gaps;
  std::vector<PlayerResults> players;  ///< Best first.

  /// Whether there are too many players for output that has a cell for each pair of them.
  bool is_large() const { return players.size() > kMostCrossed; }

  /// For each pairing, its first game of each outcome, as far as a page can hold them.
  std::vector<Sample> samples;
};

/// Sums games up as they are read, in memory that follows the players and the pairs that met.
class Results {
 public:
  static constexpr int kMostPlayers = 100'000;

  /// A page with many more replays would not open.
  static constexpr std::size_t kMostSamples = 20'000;

  /// Past `most_samples`, only each player's first game and first forfeit are kept. 0 keeps none.
  /// The games of the players who are `left_out` do not count.
  explicit Results(std::size_t most_samples, std::set<std::string> left_out = {},
                   const RuleSet& rules = {})
      : most_samples_(most_samples), left_out_(std::move(left_out)), standings_{.rules = rules} {}

  /// Those of the players who are left out whose games were given.
  const std::set<std::string>& left_out_seen() const { return left_out_seen_; }

  /// Call it before each file's games, so that a file given twice is noticed.
  void start_file() { duplicates_.start_file(); }

  /// Takes a game under the rules that it was given. Throws past `kMostPlayers`.
  void add(const Record& record);

  Standings standings() &&;

 private:
  bool leaves_out(const Record& record);
  bool is_sample(const Record& record, PerSide<int> indices);
  int index_of(const std::string& name);
  void add_side(const Record& record, Side side, PerSide<int> indices);
  void add_shots(const Record& record, Side side, PerSide<int> indices);

  std::size_t most_samples_;
  std::set<std::string> left_out_;
  std::set<std::string> left_out_seen_;
  Coverage coverage_;
  Duplicates duplicates_;
  Standings standings_;
  std::vector<std::map<int, HeadToHead>> opponents_;  ///< Of each player, by their index.
  std::unordered_map<std::string, int> indices_;
  std::set<std::tuple<int, int, int, Reason>> sampled_;
};

}  // namespace seabattle::report
