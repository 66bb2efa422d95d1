#include "tune/least_squares.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace seabattle::tuning {

void LeastSquares::add(std::span<const float> inputs) {
  // Products of less would underflow, which is slow.
  constexpr float kNegligible = 1e-6F;
  for (std::size_t row = 0; row < size_; ++row) {
    const float input = inputs[row];
    if (std::abs(input) < kNegligible) continue;
    float* const products = &products_[row * size_];
    for (std::size_t column = 0; column <= row; ++column)
      products[column] += input * inputs[column];
  }
  ++samples_;
}

void LeastSquares::fade(float share) {
  for (float& product : products_) product *= share;
  samples_ *= share;
}

// By Cholesky's method.
std::vector<double> LeastSquares::solve(std::vector<double> target_products, double damping) const {
  constexpr double kAboveRounding = 1.001;
  std::vector<double>& weights = target_products;
  std::vector<double> roots(products_.size());
  for (std::size_t row = 0; row < size_; ++row) {
    double* const root = &roots[row * size_];
    for (std::size_t column = 0; column <= row; ++column) {
      const double* const above = &roots[column * size_];
      const double mean = products_[(row * size_) + column] / std::max(samples_, 1.0);
      const double known = std::transform_reduce(root, root + column, above, 0.0);
      root[column] = column < row ? (mean - known) / above[column]
                                  : std::sqrt((mean * kAboveRounding) + damping - known);
    }
    weights[row] =
        (weights[row] - std::transform_reduce(root, root + row, weights.begin(), 0.0)) / root[row];
  }
  for (std::size_t row = size_; row-- > 0;) {
    const double* const root = &roots[row * size_];
    weights[row] /= root[row];
    for (std::size_t column = 0; column < row; ++column)
      weights[column] -= root[column] * weights[row];
  }
  return target_products;
}

}  // namespace seabattle::tuning
