#pragma once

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

 private:
  int count_ = 0;
  double value_ = 0;
  double squares_ = 0;
};

}  // namespace seabattle
