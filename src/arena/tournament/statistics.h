#pragma once

#include <cstdint>

namespace seabattle::arena {

struct Interval {
  double low = 0;
  double high = 1;
};

/// Wilson's 95% interval for a chance of winning. It stays sane when one side wins every game.
Interval win_interval(int wins, int losses);

/// Whether a bot wins more than half of its games against another.
enum class Lead : std::uint8_t { too_close, ahead, behind };

/// It may be asked after every game: two equal bots are ever told apart in at most 1 match of 100.
Lead settled_lead(int wins, int losses);

/// Wald's sequential test of "A is `elo1` stronger than B" against "only `elo0` stronger", with a
/// 5% risk of each kind of error.
struct Sprt {
  enum class Decision : std::uint8_t { undecided, elo0, elo1 };

  double elo0 = 0;
  double elo1 = 20;

  /// The test ends when the log-likelihood ratio passes this, either way.
  static double bound();

  double log_likelihood_ratio(int wins, int losses) const;
  Decision decide(int wins, int losses) const;
};

}  // namespace seabattle::arena
