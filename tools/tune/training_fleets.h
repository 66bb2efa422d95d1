#pragma once

#include <deque>
#include <string>
#include <vector>

#include "base/mean.h"
#include "tune/adversary.h"
#include "tune/commands.h"
#include "tune/fleet_sources.h"

namespace seabattle::tuning {

/// The fleets that a shooter is trained on: the usual sources, and those bred against it. Some of
/// the bred ones come again later, or it would forget each weakness while it mends the next.
class TrainingFleets {
 public:
  /// One game to play. Any thread may ask for its target.
  struct Draw {
    int source = 0;
    std::optional<int> hider;        ///< If the fleet is bred now.
    std::optional<Target> replayed;  ///< If it was bred earlier.
    std::uint64_t seed = 0;

    bool is_bred() const { return hider || replayed; }
  };

  TrainingFleets(const Setup& setup, Random& random);

  /// At most `Adversary::kHiders` games. Report them all before the next batch.
  std::vector<Draw> draw_batch(int games, Random& random);
  Target target_of(const Draw& draw) const;
  void report(const Draw& draw, const Target& target, const Outcome& outcome);

  /// The mean misses on each source since the last call.
  std::string progress();

 private:
  void draw_bred(Draw& draw, Random& random) const;

  std::vector<FleetSource> sources_;
  std::vector<double> shares_;  ///< The adversary's is last, here and in `misses_`.
  Adversary adversary_;
  std::deque<Target> bred_;  ///< Those of the hiders' latest games.
  std::vector<Mean> misses_;
};

}  // namespace seabattle::tuning
