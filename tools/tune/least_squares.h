#pragma once

#include <span>
#include <vector>

namespace seabattle::tuning {

/// Fits weights to some inputs, so that their sum predicts a target. Old samples fade.
class LeastSquares {
 public:
  explicit LeastSquares(int inputs)
      : size_(inputs), products_(size_ * size_), target_products_(size_) {}

  void add(std::span<const float> inputs, double target = 0);

  double samples() const { return samples_; }

  /// Leaves the samples so far this share of their weight.
  void decay(float share);

  /// `damping` is added to each input's mean square, which keeps the weight of one that seldom
  /// varies small.
  std::vector<double> solve(double damping) const;

  /// The same for another target, given its mean product with each input.
  std::vector<double> solve(const std::vector<double>& target_products, double damping) const;

 private:
  std::size_t size_;
  std::vector<float> products_;  ///< Summed; the lower triangle only.
  std::vector<double> target_products_;
  double samples_ = 0;
};

}  // namespace seabattle::tuning
