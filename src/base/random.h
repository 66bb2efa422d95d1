#pragma once

#include <cassert>
#include <cstdint>
#include <span>
#include <string_view>

namespace seabattle {

/// SplitMix64 with our own distributions, so that a seed means the same with any standard library.
/// Not for secrets.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31U);
  }

  /// Uniform in [0, bound). The bias, bound / 2^64, is beyond measuring.
  constexpr int below(int bound) {
    assert(bound > 0);
    return static_cast<int>(next() % static_cast<std::uint64_t>(bound));
  }

  /// Uniform in [0, 1).
  constexpr double unit() { return static_cast<double>(next() >> 11U) * 0x1p-53; }

  /// In (-1, 1), and the nearer to 0 the likelier.
  constexpr float triangular() {
    const double first = unit();
    return static_cast<float>(first - unit());
  }

  /// An index, each with a chance in proportion to its weight. Some weight must be positive.
  int weighted(std::span<const double> weights);

  template <class Range>
  constexpr auto pick(const Range& items) {
    return items[below(static_cast<int>(items.size()))];
  }

 private:
  std::uint64_t state_;
};

/// A seed from the operating system.
std::uint64_t fresh_seed();

/// FNV-1a: the same for a text everywhere, as `std::hash` is not.
constexpr std::uint64_t stable_hash(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3U;
  return hash;
}

/// The seed of one of many independent streams that a single seed fixes.
constexpr std::uint64_t derived_seed(std::uint64_t seed, std::uint64_t stream) {
  return Random(Random(seed).next() ^ stream).next();
}

}  // namespace seabattle
