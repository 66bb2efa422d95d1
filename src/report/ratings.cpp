#include "report/ratings.h"

// Vector instructions gain nothing on sparse matrices, and their headers are slow to compile.
#define EIGEN_DONT_VECTORIZE

#include <Eigen/IterativeLinearSolvers>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/random.h"

namespace seabattle::report {
namespace {

using Eigen::VectorXd;
using Matrix = Eigen::Map<const Eigen::SparseMatrix<double, Eigen::RowMajor>>;

constexpr double kEloPerLogit = 400 / std::numbers::ln10;
constexpr double kPriorVariance = (500 / kEloPerLogit) * (500 / kEloPerLogit);

// An exact variance's error is the square of its solve's, and a Newton step's is mended by the
// next.
constexpr double kTolerance = 1e-4;
constexpr double kSampleTolerance = 2e-3;

/// Players who are linked by games, directly or through others. No other player bears on their
/// strengths. They are numbered afresh from 0.
class Group {
 public:
  Group(const std::vector<std::vector<HeadToHead>>& results, const std::vector<int>& members,
        const std::vector<int>& index_in_group)
      : strengths_(VectorXd::Zero(std::ssize(members))) {
    for (const int member : members) {
      row_starts_.push_back(static_cast<int>(columns_.size()));
      std::vector<HeadToHead> row = results[member];
      row.insert(std::ranges::lower_bound(row, member, {}, &HeadToHead::opponent), {member});
      for (const HeadToHead& result : row) {
        columns_.push_back(index_in_group[result.opponent]);
        wins_.push_back(result.wins);
        games_.push_back(result.wins + result.losses);
      }
    }
    row_starts_.push_back(static_cast<int>(columns_.size()));
    curvature_.resize(columns_.size());
    diagonal_.resize(members.size());
  }

  int size() const { return static_cast<int>(strengths_.size()); }
  double strength(int player) const { return strengths_[player]; }

  /// Newton's method on the log posterior, which is concave.
  void fit() {
    constexpr int kMostRounds = 200;
    for (int round = 0; round < kMostRounds; ++round) {
      const VectorXd step = solve(differentiate(), kTolerance);
      double longest = 0;
      for (int a = 0; a < size(); ++a) longest = std::max(longest, std::abs(step[a]));
      // A long step could overshoot.
      for (int a = 0; a < size(); ++a) strengths_[a] += step[a] / std::max(longest, 1.0);
      if (longest <= 1e-6) break;
    }
  }

  /// Exact if that takes at most so many iterations of the solver, and otherwise sampled.
  std::vector<double> variances(std::size_t affordable_iterations) {
    constexpr int kFewestSamples = 48;
    constexpr int kMostSamples = 256;
    // A trial shows how many iterations one solve takes.
    Random random(0);
    solve(centred_noise(random), kTolerance);
    const auto solves = static_cast<int>(affordable_iterations / (1 + iterations_));
    if (size() <= std::max(solves, kFewestSamples)) return exact_variances();
    return sampled_variances(std::clamp(solves, kFewestSamples, kMostSamples));
  }

 private:
  /// The diagonal of the inverse of the curvature, at the cost of one solve for each player.
  std::vector<double> exact_variances() {
    std::vector<double> variances(size());
    for (int a = 0; a < size(); ++a) {
      VectorXd unit = VectorXd::Zero(size());
      unit[a] = 1;
      variances[a] = solve(unit, kTolerance)[a];
    }
    return variances;
  }

  /// The same from random draws of the posterior. A player's variance given all the others is
  /// known, and so is that of the group's mean, so only what its opponents add is sampled.
  std::vector<double> sampled_variances(int samples) {
    std::vector<double> variances(size());
    for (int a = 0; a < size(); ++a) {
      const double from_opponents = 1 - (1 / kPriorVariance / diagonal_[a]);
      variances[a] =
          (1 / diagonal_[a]) + (from_opponents * from_opponents * kPriorVariance / size());
    }
    Random random(1);
    for (int sample = 0; sample < samples; ++sample) {
      const VectorXd draw = solve(centred_noise(random), kSampleTolerance);
      for (int a = 0; a < size(); ++a) {
        double pull = 0;
        for (int i = row_starts_[a]; i < row_starts_[a + 1]; ++i) {
          if (columns_[i] != a) pull += curvature_[i] * draw[columns_[i]];
        }
        variances[a] += pull * pull / (diagonal_[a] * diagonal_[a] * samples);
      }
    }
    return variances;
  }

  /// Sets the curvature of the log posterior, and gives its gradient.
  VectorXd differentiate() {
    VectorXd gradient(size());
    for (int a = 0; a < size(); ++a) {
      gradient[a] = -strengths_[a] / kPriorVariance;
      diagonal_[a] = 1 / kPriorVariance;
      int own_entry = 0;
      for (int i = row_starts_[a]; i < row_starts_[a + 1]; ++i) {
        if (columns_[i] == a) own_entry = i;
        const double chance = 1 / (1 + std::exp(strengths_[columns_[i]] - strengths_[a]));
        gradient[a] += wins_[i] - (games_[i] * chance);
        curvature_[i] = -games_[i] * chance * (1 - chance);
        diagonal_[a] -= curvature_[i];
      }
      curvature_[own_entry] = diagonal_[a];
    }
    return gradient;
  }

  /// Noise whose covariance is the curvature, less its mean over the players.
  VectorXd centred_noise(Random& random) const {
    const auto sign = [&random] { return random.below(2) == 0 ? 1 : -1; };
    VectorXd noise = VectorXd::Zero(size());
    double total = 0;
    for (int a = 0; a < size(); ++a) {
      const double of_prior = sign() / std::sqrt(kPriorVariance);
      noise[a] += of_prior;
      total += of_prior;
      for (int i = row_starts_[a]; columns_[i] < a; ++i) {
        const double of_games = sign() * std::sqrt(-curvature_[i]);
        noise[a] += of_games;
        noise[columns_[i]] -= of_games;
      }
    }
    for (int a = 0; a < size(); ++a) noise[a] -= total / size();
    return noise;
  }

  // By conjugate gradients, since a factorisation of games paired at random would be dense.
  VectorXd solve(const VectorXd& right_side, double tolerance) {
    const Matrix matrix(size(), size(), std::ssize(columns_), row_starts_.data(), columns_.data(),
                        curvature_.data());
    Eigen::ConjugateGradient<Eigen::SparseMatrix<double, Eigen::RowMajor>,
                             Eigen::Lower | Eigen::Upper>
        solver(matrix);
    solver.setTolerance(tolerance);
    VectorXd solution = solver.solve(right_side);
    iterations_ = solver.iterations();
    return solution;
  }

  // A sparse matrix by rows, with an entry for each player and each pair that met.
  std::vector<int> row_starts_;
  std::vector<int> columns_;
  std::vector<double> wins_;
  std::vector<double> games_;
  std::vector<double> curvature_;

  std::vector<double> diagonal_;
  VectorXd strengths_;
  std::size_t iterations_ = 0;  ///< Of the last solve.
};

/// The first player and all who are linked to it, in rising order. It marks them as `seen`.
std::vector<int> linked_to(int first, const std::vector<std::vector<HeadToHead>>& results,
                           std::vector<bool>& seen) {
  std::vector<int> members{first};
  seen[first] = true;
  for (std::size_t next = 0; next < members.size(); ++next) {
    for (const HeadToHead& result : results[members[next]]) {
      if (!seen[result.opponent]) members.push_back(result.opponent);
      seen[result.opponent] = true;
    }
  }
  std::ranges::sort(members);
  return members;
}

/// How many iterations each group may spend on its variances. It counts work and not time, so that
/// a report is the same on every machine.
std::size_t affordable_iterations(const std::vector<std::vector<HeadToHead>>& results) {
  constexpr std::size_t kProducts = 400'000'000;
  constexpr std::size_t kProductsForAPlayer = 10;  // Besides one for each of its opponents.
  std::size_t in_an_iteration = 1;
  for (const std::vector<HeadToHead>& row : results)
    in_an_iteration += kProductsForAPlayer + row.size();
  return kProducts / in_an_iteration;
}

}  // namespace

std::vector<Rating> rate(const std::vector<std::vector<HeadToHead>>& results) {
  const int players = static_cast<int>(results.size());
  const std::size_t iterations = affordable_iterations(results);
  std::vector<Rating> ratings(players);
  std::vector<bool> seen(players);
  std::vector<int> index_in_group(players);
  for (int first = 0; first < players; ++first) {
    if (seen[first]) continue;
    const std::vector<int> members = linked_to(first, results, seen);
    for (int i = 0; i < std::ssize(members); ++i) index_in_group[members[i]] = i;
    Group group(results, members, index_in_group);
    group.fit();
    const std::vector<double> variances = group.variances(iterations);
    for (int i = 0; i < group.size(); ++i) {
      // Only differences are known, so the doubt about the field's mean is taken out.
      const double variance = std::max(variances[i] - (kPriorVariance / players), 0.0);
      ratings[members[i]] = {kEloPerLogit * group.strength(i),
                             1.96 * kEloPerLogit * std::sqrt(variance)};
    }
  }
  return ratings;
}

}  // namespace seabattle::report
