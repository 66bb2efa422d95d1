#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "record/record.h"

namespace seabattle::report {

/// Which games of each tournament have been seen, and so which are duplicates and which are
/// missing.
class Coverage {
 public:
  struct Gap {
    std::string tournament;
    long long games = 0;
    std::vector<std::string> what;  ///< Absent shards, then the first few pairs with their games.
  };

  static bool is_fixture(const Record& record) {
    return record.tournament && record.seed && record.number;
  }

  /// Takes a fixture. False if it has been seen before, however it went.
  bool add(const Record& record);

  /// Takes a fixture of a player whose games are then not missed.
  void leave_out(const Record& record, const std::string& player);

  std::vector<Gap> gaps() const;

  /// Of the tournaments seen.
  std::vector<std::string> names() const;

 private:
  /// Numbers seen, 64 to a word, so that memory follows the games and not their numbers.
  using Numbers = std::map<int, std::uint64_t>;

  struct Tournament {
    TournamentTag tag;  ///< With the largest size that any game claims.
    std::set<int> shards;
    std::set<std::string> left_out;
    std::map<std::string, std::map<std::string, Numbers>> played;
    long long games = 0;
  };

  Tournament& tournament_of(const Record& record);
  static Gap gap_of(const Tournament& tournament);

  std::map<std::tuple<std::string, std::uint64_t, std::string, std::string>, Tournament>
      tournaments_;
};

}  // namespace seabattle::report
