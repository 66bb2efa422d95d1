#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <vector>

namespace seabattle::report {

/// The misses that it takes to sink a fleet. A loser never finishes, and a mean over wins alone
/// would count only lucky games, so this is the Kaplan-Meier mean, which uses lost games as "at
/// least that many".
class Misses {
 public:
  struct Estimate {
    double mean = 0;
    bool at_least = false;  ///< Too many long games were cut short to tell more.
  };

  void add(int misses, bool finished);
  /// With a fleet's `hits` added, it is of shots.
  std::optional<Estimate> estimate(int hits = 0) const;

 private:
  struct Games {
    int finished = 0;
    int cut_short = 0;
  };

  std::vector<Games> by_misses_;
};

/// Answer times, in memory that does not grow with their number.
class Times {
 public:
  void add(std::chrono::microseconds time);

  bool empty() const { return count_ == 0; }
  double mean_ms() const { return total_ / static_cast<double>(count_) / 1000; }
  double longest_ms() const { return static_cast<double>(longest_) / 1000; }

  /// Rounded up by at most 1/16.
  double percentile_ms(double share) const;

 private:
  std::vector<std::int64_t> buckets_;
  std::int64_t count_ = 0;
  std::uint64_t longest_ = 0;
  double total_ = 0;
};

}  // namespace seabattle::report
