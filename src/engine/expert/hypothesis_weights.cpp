#include "engine/expert/hypothesis_weights.h"

#include <cmath>
#include <initializer_list>
#include <utility>

#include "engine/regions.h"

namespace seabattle::expert {
namespace {

/// Not zero, so that a hypothesis survives one exception to its rule.
constexpr float kAgainstTheRule = 0.005F;

/// 1 for a hypothesis that is not listed.
PerHypothesis exponentials(std::initializer_list<std::pair<Hypothesis, float>> logarithms) {
  PerHypothesis values = PerHypothesis::filled(1);
  for (const auto& [hypothesis, logarithm] : logarithms)
    values.set(hypothesis, std::exp(logarithm));
  return values;
}

template <class Powers>
Powers powers_of(const PerHypothesis& base) {
  Powers powers;
  PerHypothesis power = PerHypothesis::filled(1);
  for (PerHypothesis& each : powers) {
    each = power;
    power *= base;
  }
  return powers;
}

}  // namespace

PerHypothesis default_prior(const ShooterTuning& tuning) {
  PerHypothesis prior = exponentials({{Hypothesis::spread, tuning.spread_prior},
                                      {Hypothesis::inland, tuning.inland_prior},
                                      {Hypothesis::rim, tuning.rim_prior},
                                      {Hypothesis::loose, tuning.loose_prior},
                                      {Hypothesis::tight, tuning.tight_prior},
                                      {Hypothesis::tightest, tuning.tightest_prior}});
  prior.set(Hypothesis::remembered, 0);
  return prior.shares();
}

HypothesisWeights::HypothesisWeights(const ShooterTuning& tuning, const ShipWeights& remembered)
    : remembered_(remembered),
      long_overlap_(powers_of<Powers>(exponentials(
          {{Hypothesis::loose, tuning.loose_overlap}, {Hypothesis::tight, tuning.tight_overlap}}))),
      single_overlap_(
          powers_of<Powers>(exponentials({{Hypothesis::tight, tuning.tight_single_overlap}}))) {
  edge_[1] = powers_of<Powers>(exponentials({{Hypothesis::tight, tuning.tight_single_edge}}));
  for (int length = 2; length <= kLongestShip; ++length) {
    const float earliness = static_cast<float>(length - 1) / (kLongestShip - 1);
    edge_[length] =
        powers_of<Powers>(exponentials({{Hypothesis::spread, tuning.spread_edge * earliness},
                                        {Hypothesis::loose, tuning.loose_edge},
                                        {Hypothesis::tight, tuning.tight_edge}}));
  }
}

PerHypothesis HypothesisWeights::of(Ship ship, CellSet taken) const {
  const int length = ship.length();
  const int off_board = (3 * (length + 2)) - ship.zone().size();
  const Powers& overlap = length == 1 ? single_overlap_ : long_overlap_;
  PerHypothesis weights = edge_[length][off_board] * overlap[(ship.zone() & taken).size()];
  if (ship.cells().meets(kRim)) weights.set(Hypothesis::inland, kAgainstTheRule);
  if (length > 1 && !kRim.contains(ship.cells())) weights.set(Hypothesis::rim, kAgainstTheRule);
  weights.set(Hypothesis::remembered, remembered_[ship]);
  return weights;
}

}  // namespace seabattle::expert
