#pragma once

#include <span>
#include <vector>

namespace seabattle::tuning {

/// The mean products of some inputs, which is what fitting weights to them needs. Old samples fade.
class LeastSquares {
 public:
  explicit LeastSquares(int inputs) : size_(inputs), products_(size_ * size_) {}

  void add(std::span<const float> inputs);

  /// Leaves the samples so far this share of their weight.
  void decay(float share);

  /// The weights that best fit a target, given its mean product with each input. `damping` is added
  /// to each input's mean square, which keeps the weight of one that seldom varies small.
  std::vector<double> solve(const std::vector<double>& target_products, double damping) const;

 private:
  std::size_t size_;
  std::vector<float> products_;  ///< Summed; the lower triangle only.
  double samples_ = 0;
};

}  // namespace seabattle::tuning
