#include "engine/expert/hypothesis_weights.h"

#include <algorithm>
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
                                      {Hypothesis::wary, tuning.wary_prior},
                                      {Hypothesis::tight, tuning.tight_prior},
                                      {Hypothesis::tightest, tuning.tightest_prior}});
  prior.set(Hypothesis::remembered, 0);
  return prior.shares();
}

HypothesisWeights::HypothesisWeights(const ShooterTuning& tuning, const PerKind& wary_log_weights,
                                     const ShipWeights& remembered)
    : remembered_(remembered),
      single_edge_(
          powers_of<Powers>(exponentials({{Hypothesis::spread, tuning.spread_single_edge}}))),
      long_edge_(powers_of<Powers>(exponentials(
          {{Hypothesis::spread, tuning.spread_edge}, {Hypothesis::tight, tuning.tight_edge}}))),
      overlap_(powers_of<Powers>(exponentials({{Hypothesis::spread, tuning.spread_overlap},
                                               {Hypothesis::wary, tuning.wary_overlap},
                                               {Hypothesis::tight, tuning.tight_overlap}}))),
      waste_(powers_of<Powers>(exponentials(
          {{Hypothesis::wary, tuning.wary_waste}, {Hypothesis::tight, tuning.tight_waste}}))) {
  std::ranges::transform(wary_log_weights, wary_.begin(), [](float log) { return std::exp(log); });
}

PerHypothesis HypothesisWeights::of(Ship ship, CellSet taken, CellSet misses) const {
  const int length = ship.length();
  const int off_board = (3 * (length + 2)) - ship.zone().size();
  PerHypothesis weights = (length == 1 ? single_edge_ : long_edge_)[off_board];
  weights.set(Hypothesis::wary, wary_[kind_of(ship)]);
  if (length > 1)
    weights *=
        overlap_[(ship.zone() & taken).size()] * waste_[((ship.zone() & misses) - taken).size()];
  if (ship.cells().meets(kRim)) weights.set(Hypothesis::inland, kAgainstTheRule);
  if (length > 1 && !kRim.contains(ship.cells())) weights.set(Hypothesis::rim, kAgainstTheRule);
  weights.set(Hypothesis::remembered, remembered_[ship]);
  return weights;
}

}  // namespace seabattle::expert
