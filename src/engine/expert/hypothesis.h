#pragma once

#include <array>
#include <cstdint>

namespace seabattle::expert {

/// A guess at how the enemy places its ships. The shooter holds all of them at once.
enum class Hypothesis : std::uint8_t {
  even,        ///< Every legal fleet alike.
  spread,      ///< Longest ship first, anywhere: that leaves fewer long ships on the rim.
  inland,      ///< Nothing on the rim.
  rim,         ///< Every long ship along the rim.
  wary,        ///< Wherever an enemy who knows this shooter would.
  tight,       ///< The long ships packed, to leave the singles room.
  tightest,    ///< Packed as tightly as can be.
  remembered,  ///< As in earlier games.
};

inline constexpr std::array kHypotheses{
    Hypothesis::even, Hypothesis::spread, Hypothesis::inland,   Hypothesis::rim,
    Hypothesis::wary, Hypothesis::tight,  Hypothesis::tightest, Hypothesis::remembered};

/// A number for each hypothesis. Arithmetic goes lane by lane, so eight cost little more than one.
class PerHypothesis {
 public:
  PerHypothesis() = default;

  static PerHypothesis filled(float value) { return {Half{} + value, Half{} + value}; }

  float operator[](Hypothesis hypothesis) const {
    const auto lane = static_cast<int>(hypothesis);
    return (lane < kHalf ? low_ : high_)[lane % kHalf];
  }
  void set(Hypothesis hypothesis, float value) {
    const auto lane = static_cast<int>(hypothesis);
    (lane < kHalf ? low_ : high_)[lane % kHalf] = value;
  }

  float sum() const {
    const Half both = low_ + high_;
    return (both[0] + both[2]) + (both[1] + both[3]);
  }

  /// Scaled to add up to 1.
  PerHypothesis shares() const { return *this * (1 / sum()); }

  PerHypothesis at_least(float least) const {
    const Half floor = Half{} + least;
    return {low_ > floor ? low_ : floor, high_ > floor ? high_ : floor};
  }

  PerHypothesis operator+(const PerHypothesis& b) const { return {low_ + b.low_, high_ + b.high_}; }
  PerHypothesis operator-(const PerHypothesis& b) const { return {low_ - b.low_, high_ - b.high_}; }
  PerHypothesis operator*(const PerHypothesis& b) const { return {low_ * b.low_, high_ * b.high_}; }
  PerHypothesis operator/(const PerHypothesis& b) const { return {low_ / b.low_, high_ / b.high_}; }
  PerHypothesis operator*(float factor) const { return {low_ * factor, high_ * factor}; }
  PerHypothesis& operator+=(const PerHypothesis& b) { return *this = *this + b; }
  PerHypothesis& operator*=(const PerHypothesis& b) { return *this = *this * b; }

 private:
  // Every 64-bit processor has vectors of this size.
  static constexpr int kHalf = 4;
  using Half [[gnu::vector_size(kHalf * sizeof(float))]] = float;

  PerHypothesis(Half low, Half high) : low_(low), high_(high) {}

  Half low_{};
  Half high_{};
};

}  // namespace seabattle::expert
