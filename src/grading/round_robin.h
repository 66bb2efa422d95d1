#pragma once

#include <functional>
#include <optional>

#include "arena/tournament/tournament.h"
#include "grading/record_log.h"
#include "report/results.h"

namespace seabattle::grading {

/// The class's tournament. Its records only ever grow: a game counts for as long as both bots are
/// as they were, and so a resubmission replays only that student's games.
class RoundRobin {
 public:
  /// All records in the folder are read. The plan must have its name and its seed.
  RoundRobin(const arena::TournamentPlan& plan, std::filesystem::path folder);

  int size() const { return tournament_.size(); }
  int played() const { return tournament_.played(); }

  /// Plays what this shard lacks, and calls `on_game` after each. It ends early on a request to
  /// stop.
  void play(RecordLog& log, int jobs, const platform::Stop& stop,
            const std::function<void()>& on_game);

  /// Of all shards' games.
  report::Standings standings() const;
  long long games_of_all_shards() const;

 private:
  void for_each_current_game(const std::function<void(Record&)>& visit) const;

  arena::Tournament tournament_;
  std::uint64_t seed_;
  RuleSet rules_;
  std::filesystem::path folder_;
};

}  // namespace seabattle::grading
