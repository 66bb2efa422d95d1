#include "engine/expert/theory_weights.h"

#include <cmath>
#include <initializer_list>
#include <utility>

#include "engine/regions.h"

namespace seabattle::expert {
namespace {

/// Not zero, so that a theory survives one exception to its rule.
constexpr float kAgainstTheRule = 0.005F;

/// 1 for a theory that is not listed.
PerTheory exponentials(std::initializer_list<std::pair<Theory, float>> logarithms) {
  PerTheory values = PerTheory::filled(1);
  for (const auto& [theory, logarithm] : logarithms) values.set(theory, std::exp(logarithm));
  return values;
}

template <class Powers>
Powers powers_of(const PerTheory& base) {
  Powers powers;
  PerTheory power = PerTheory::filled(1);
  for (PerTheory& each : powers) each = std::exchange(power, power * base);
  return powers;
}

}  // namespace

PerTheory default_prior(const ShooterTuning& tuning) {
  PerTheory prior = exponentials({{Theory::spread, tuning.spread_prior},
                                  {Theory::inland, tuning.inland_prior},
                                  {Theory::rim, tuning.rim_prior},
                                  {Theory::loose, tuning.loose_prior},
                                  {Theory::tight, tuning.tight_prior},
                                  {Theory::tightest, tuning.tightest_prior}});
  prior.set(Theory::remembered, 0);
  return prior.shares();
}

TheoryWeights::TheoryWeights(const ShooterTuning& tuning, const ShipWeights& remembered)
    : remembered_(remembered),
      long_overlap_(powers_of<Powers>(exponentials(
          {{Theory::loose, tuning.loose_overlap}, {Theory::tight, tuning.tight_overlap}}))),
      single_overlap_(
          powers_of<Powers>(exponentials({{Theory::tight, tuning.tight_single_overlap}}))) {
  edge_[1] = powers_of<Powers>(exponentials({{Theory::tight, tuning.tight_single_edge}}));
  for (int length = 2; length <= kLongestShip; ++length) {
    const float earliness = static_cast<float>(length - 1) / (kLongestShip - 1);
    edge_[length] =
        powers_of<Powers>(exponentials({{Theory::spread, tuning.spread_edge * earliness},
                                        {Theory::loose, tuning.loose_edge},
                                        {Theory::tight, tuning.tight_edge}}));
  }
}

PerTheory TheoryWeights::of(Ship ship, CellSet taken) const {
  const int length = ship.length();
  const int off_board = (3 * (length + 2)) - ship.zone().size();
  const Powers& overlap = length == 1 ? single_overlap_ : long_overlap_;
  PerTheory weights = edge_[length][off_board] * overlap[(ship.zone() & taken).size()];
  if (ship.cells().meets(kRim)) weights.set(Theory::inland, kAgainstTheRule);
  if (length > 1 && !kRim.contains(ship.cells())) weights.set(Theory::rim, kAgainstTheRule);
  weights.set(Theory::remembered, remembered_[ship]);
  return weights;
}

}  // namespace seabattle::expert
