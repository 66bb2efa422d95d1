#include "tune/critic.h"

#include <numeric>

#include "engine/hunt_cost.h"
#include "engine/regions.h"

namespace seabattle::tuning {

Critic::Inputs Critic::inputs_of(const Target& target, const Position& position) {
  const CellSet open = position.open();
  CellSet singles;
  CellSet unseen;
  CellSet wounded;
  std::array<float, kLongestShip + 1> unseen_ships{};
  float wounds = 0;
  for (const Ship ship : target.fleet.ships()) {
    if (ship.cells().meets(position.sunk())) continue;
    if (ship.length() == 1) {
      singles |= ship.cells();
    } else if (ship.cells().meets(position.hits())) {
      wounded |= ship.cells();
      ++wounds;
    } else {
      unseen |= ship.cells();
      ++unseen_ships[ship.length()];
    }
  }
  const CellSet room = open - (unseen | wounded).with_border();
  const auto hunt = static_cast<float>(hunt_cost(room & target.single_cells, singles.size()));
  // Room where a long ship might yet lie costs misses even once the singles are found.
  const CellSet pairs = open & ~(~open).with_sides();
  const float searching = unseen.empty() ? 0 : 1;
  const float few_singles = 1 / (1 + (count(singles) * count(singles)));
  const CellSet beside_hits = position.hits().with_sides() & open;
  const CellSet unseen_border = (unseen.with_border() - unseen) & open;
  return {1,
          hunt,
          hunt * searching,
          count(singles),
          few_singles,
          searching,
          searching * few_singles,
          searching * few_singles * count(room),
          searching * count(room & pairs),
          unseen_ships[2],
          unseen_ships[3],
          unseen_ships[4],
          count(unseen & kRim),
          count(unseen_border),
          count(unseen_border - kRim),
          count(unseen_border & pairs),
          count(unseen_border & wounded.with_border()),
          wounds,
          count(beside_hits - wounded),
          count(beside_hits & wounded),
          count(position.hits()),
          count((wounded.with_border() - wounded) & open)};
}

std::vector<double> Critic::regrets(const Target& target, const Outcome& outcome) {
  std::vector<double> regrets(outcome.steps.size());
  double left = 0;
  for (std::size_t i = regrets.size(); i-- > 0;) {
    const Step& step = outcome.steps[i];
    left += step.misses;
    if (step.choice.options.empty()) continue;
    const Inputs inputs = inputs_of(target, step.before);
    const double forecast = std::inner_product(inputs.begin(), inputs.end(), weights_.begin(), 0.0);
    regrets[i] = left - forecast;
    fit_.add(inputs, left);
  }
  return regrets;
}

void Critic::refit() {
  constexpr float kKept = 0.9F;
  constexpr double kDamping = 1e-3;
  weights_ = fit_.solve(kDamping);
  fit_.decay(kKept);
}

}  // namespace seabattle::tuning
