#include "report/measures.h"

#include <algorithm>
#include <bit>

namespace seabattle::report {

void Misses::add(int misses, bool finished) {
  constexpr int kMost = 300;
  const auto index = static_cast<std::size_t>(std::min(misses, kMost));
  if (index >= by_misses_.size()) by_misses_.resize(index + 1);
  int& games = finished ? by_misses_[index].finished : by_misses_[index].cut_short;
  ++games;
}

std::optional<Misses::Estimate> Misses::estimate(int hits) const {
  int going = 0;
  for (const Games& games : by_misses_) going += games.finished + games.cut_short;
  if (going == 0) return std::nullopt;
  double unfinished = 1;
  double mean = hits;
  for (const Games& games : by_misses_) {
    // A loser's last shot was a miss, so it had no chance to finish with just that many.
    going -= games.cut_short;
    if (going == 0) break;
    unfinished *= 1 - (static_cast<double>(games.finished) / going);
    going -= games.finished;
    mean += unfinished;
  }
  return Estimate{mean, unfinished > 0.1};
}

// A bucket is a time's five leading bits, with their place.
void Times::add(std::chrono::microseconds time) {
  const auto value = static_cast<std::uint64_t>(time.count());
  const int shift = std::max(static_cast<int>(std::bit_width(value)) - 5, 0);
  const std::size_t bucket = (16 * shift) + (value >> shift);
  if (bucket >= buckets_.size()) buckets_.resize(bucket + 1);
  ++buckets_[bucket];
  ++count_;
  total_ += static_cast<double>(value);
  longest_ = std::max(longest_, value);
}

double Times::percentile_ms(double share) const {
  std::int64_t seen = 0;
  for (int bucket = 0; bucket < std::ssize(buckets_); ++bucket) {
    seen += buckets_[bucket];
    if (static_cast<double>(seen) < share * static_cast<double>(count_)) continue;
    const int shift = std::max((bucket / 16) - 1, 0);
    const std::uint64_t top = (static_cast<std::uint64_t>(bucket - (16 * shift) + 1) << shift) - 1;
    return static_cast<double>(std::min(top, longest_)) / 1000;
  }
  return longest_ms();
}

}  // namespace seabattle::report
