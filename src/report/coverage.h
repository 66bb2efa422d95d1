#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <unordered_set>
#include <vector>

#include "record/record.h"

namespace seabattle::report {

/// Which games have been seen, and so which are duplicates and which are missing.
class Coverage {
 public:
  struct Gap {
    std::string tournament;
    long long games = 0;
    std::vector<std::string> what;  ///< Absent shards, then the first few pairs with their games.
  };

  /// False for a game seen before: the same fixture of a tournament, or the very same game of a
  /// match.
  bool add(const Record& record);

  std::vector<Gap> gaps() const;

  /// Of the tournaments seen.
  std::vector<std::string> names() const;

 private:
  /// Numbers seen, 64 to a word, so that memory follows the games and not their numbers.
  using Numbers = std::map<int, std::uint64_t>;

  struct Tournament {
    TournamentTag tag;  ///< With the largest size that any game claims.
    std::set<int> shards;
    std::map<std::string, std::map<std::string, Numbers>> played;
    long long games = 0;
  };

  static Gap gap_of(const Tournament& tournament);

  std::map<std::tuple<std::string, std::uint64_t, std::string, std::string>, Tournament>
      tournaments_;
  std::unordered_set<std::uint64_t> match_games_;
};

}  // namespace seabattle::report
