#include "tune/least_squares.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

namespace seabattle::tuning {

void LeastSquares::add(std::span<const float> inputs, double target) {
  // Products of less would underflow, which is slow.
  constexpr float kNegligible = 1e-6F;
  for (std::size_t row = 0; row < size_; ++row) {
    const float input = inputs[row];
    if (std::abs(input) < kNegligible) continue;
    target_products_[row] += input * target;
    float* const products = &products_[row * size_];
    for (std::size_t column = 0; column <= row; ++column)
      products[column] += input * inputs[column];
  }
  ++samples_;
}

void LeastSquares::decay(float share) {
  for (float& product : products_) product *= share;
  for (double& product : target_products_) product *= share;
  samples_ *= share;
}

std::vector<double> LeastSquares::solve(double damping) const {
  std::vector<double> means = target_products_;
  for (double& mean : means) mean /= std::max(samples_, 1.0);
  return solve(means, damping);
}

std::vector<double> LeastSquares::solve(const std::vector<double>& target_products,
                                        double damping) const {
  // The sums are floats, and their rounding must not cost the matrix its positive definiteness.
  constexpr double kAboveRounding = 1.001;
  using RowMajor = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  const auto size = static_cast<Eigen::Index>(size_);
  Eigen::MatrixXd means = RowMajor::Map(products_.data(), size, size).cast<double>();
  means /= std::max(samples_, 1.0);
  means.diagonal() = (means.diagonal().array() * kAboveRounding) + damping;
  const Eigen::VectorXd weights =
      means.ldlt().solve(Eigen::VectorXd::Map(target_products.data(), size));
  return {weights.begin(), weights.end()};
}

}  // namespace seabattle::tuning
