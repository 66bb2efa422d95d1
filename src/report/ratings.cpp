#include "report/ratings.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>

namespace seabattle::report {
namespace {

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

constexpr double kEloPerLogit = 400 / std::numbers::ln10;
constexpr double kPriorVariance = (500 / kEloPerLogit) * (500 / kEloPerLogit);

/// Gauss-Jordan elimination in place. The matrix is positive definite, so it needs no pivoting.
void invert(Matrix& matrix) {
  for (std::size_t k = 0; k < matrix.size(); ++k) {
    const double pivot = std::exchange(matrix[k][k], 1);
    for (double& value : matrix[k]) value /= pivot;
    for (std::size_t row = 0; row < matrix.size(); ++row) {
      if (row == k) continue;
      const double factor = std::exchange(matrix[row][k], 0);
      for (std::size_t j = 0; j < matrix.size(); ++j) matrix[row][j] -= factor * matrix[k][j];
    }
  }
}

/// One step of Newton's method on the log posterior, which is concave. Gives the step's length, and
/// leaves the inverse of the curvature in `covariance`.
double improve(const std::vector<std::vector<int>>& wins, Vector& strength, Matrix& covariance) {
  const std::size_t count = wins.size();
  Vector slope(count);
  covariance.assign(count, Vector(count));
  for (std::size_t a = 0; a < count; ++a) {
    slope[a] = -strength[a] / kPriorVariance;
    covariance[a][a] = 1 / kPriorVariance;
    for (std::size_t b = 0; b < count; ++b) {
      if (a == b) continue;
      const double games = wins[a][b] + wins[b][a];
      const double chance = 1 / (1 + std::exp(strength[b] - strength[a]));
      slope[a] += wins[a][b] - (games * chance);
      covariance[a][a] += games * chance * (1 - chance);
      covariance[a][b] -= games * chance * (1 - chance);
    }
  }
  invert(covariance);

  Vector step(count);
  double longest = 0;
  for (std::size_t a = 0; a < count; ++a) {
    step[a] = std::inner_product(slope.begin(), slope.end(), covariance[a].begin(), 0.0);
    longest = std::max(longest, std::abs(step[a]));
  }
  // A long step could overshoot.
  for (std::size_t a = 0; a < count; ++a) strength[a] += step[a] / std::max(longest, 1.0);
  return longest;
}

}  // namespace

std::vector<Rating> rate(const std::vector<std::vector<int>>& wins) {
  Vector strength(wins.size());
  Matrix covariance;
  for (int round = 0; round < 200 && improve(wins, strength, covariance) > 1e-6; ++round) {
  }

  std::vector<Rating> ratings(wins.size());
  for (std::size_t a = 0; a < wins.size(); ++a) {
    // Only differences are known, so the doubt about the field's mean is taken out.
    const double variance = covariance[a][a] - (kPriorVariance / static_cast<double>(wins.size()));
    ratings[a] = {kEloPerLogit * strength[a],
                  1.96 * kEloPerLogit * std::sqrt(std::max(variance, 0.0))};
  }
  return ratings;
}

}  // namespace seabattle::report
