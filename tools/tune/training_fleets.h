#pragma once

#include <string>
#include <vector>

#include "base/mean.h"
#include "tune/adversary.h"
#include "tune/commands.h"
#include "tune/fleet_sources.h"

namespace seabattle::tuning {

/// The fleets that a shooter is tuned on: the sources' by their shares, and the adversary's.
class TrainingFleets {
 public:
  TrainingFleets(const Setup& setup, Random& random);

  Target draw(Random& random);

  /// A game on the last fleet drawn.
  void report(const Outcome& outcome);

  /// The mean misses on each kind of fleet since the last call.
  std::string progress();

 private:
  std::vector<FleetSource> sources_;
  Adversary adversary_;
  std::vector<double> shares_;  ///< Like `misses_`, it has the adversary last.
  std::vector<Mean> misses_;
  int drawn_ = 0;
};

}  // namespace seabattle::tuning
