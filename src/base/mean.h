#pragma once

#include <algorithm>
#include <array>
#include <cmath>

namespace seabattle {

/// The mean of some measurements, and how far to trust it.
class Mean {
 public:
  void add(double value) {
    const double surprise = value - value_;
    value_ += surprise / ++count_;
    squares_ += surprise * (value - value_);
  }

  int count() const { return count_; }
  double value() const { return value_; }

  /// 0 for fewer than two measurements.
  double standard_error() const {
    return count_ < 2 ? 0 : std::sqrt(squares_ / (count_ - 1) / count_);
  }

  /// Half the width of the 95% interval, by Student's t. 0 for fewer than two measurements.
  double margin() const {
    constexpr std::array kFewDegrees{0.0, 12.706, 4.303, 3.182, 2.776};
    const int degrees = std::max(count_ - 1, 0);
    if (degrees < std::ssize(kFewDegrees)) return kFewDegrees[degrees] * standard_error();
    // The Cornish-Fisher series, which is within 0.1% from here on.
    const double x = 1.0 / degrees;
    return (1.96 + (x * (2.372 + (x * (2.823 + (x * 2.556)))))) * standard_error();
  }

 private:
  int count_ = 0;
  double value_ = 0;
  double squares_ = 0;
};

}  // namespace seabattle
