#include "engine/expert/belief.h"

#include <algorithm>
#include <cmath>

namespace seabattle::expert {

Belief::Belief(const ShooterTuning& tuning, const PerKind& wary_log_weights,
               const OpponentModel& opponent)
    : field_(HypothesisWeights(tuning, wary_log_weights, opponent.remembered), tuning.crowding),
      tightest_(opponent.layouts),
      posterior_(opponent.prior) {}

bool Belief::leads_to(const Position& position) const {
  const Position& known = field_.position();
  const CellSet newly_sunk = position.sunk() - known.sunk();
  const bool sunk_by_new_shots = std::ranges::all_of(
      newly_sunk, [&](Cell cell) { return !known.hits().contains(newly_sunk.group_at(cell)); });
  return position.misses().contains(known.misses()) && position.sunk().contains(known.sunk()) &&
         (position.hits() | position.sunk()).contains(known.hits()) && sunk_by_new_shots;
}

// The true order of several shots is unknown, and by Bayes' rule hardly matters.
void Belief::follow(const Position& position) {
  const CellSet fresh = position.fired() - field_.position().fired();
  for (CellSet sunk = position.sunk() & fresh; !sunk.empty();) {
    CellSet ship = position.sunk().group_at(sunk.first()) & fresh;
    sunk -= ship;
    while (!ship.empty()) {
      const Cell cell = ship.first();
      ship.erase(cell);
      learn(cell, ship.empty() ? Answer::kill : Answer::hit);
    }
  }
  for (const Cell cell : position.misses() & fresh) learn(cell, Answer::miss);
  for (const Cell cell : position.hits() & fresh) learn(cell, Answer::hit);
}

PerHypothesis Belief::chances_of(const MeanField::Place& place) const {
  PerHypothesis chances = place.chance;
  chances.set(Hypothesis::tightest, tightest_.chances()[place.ship]);
  return chances;
}

void Belief::learn(Cell shot, Answer answer) {
  // No single answer rules a hypothesis out, and a discredited one stops short of underflow.
  constexpr float kLeastLikelihood = 1e-3F;
  constexpr float kLeastPosterior = 1e-9F;
  CellSet struck = field_.position().hits();
  struck.insert(shot);
  PerHypothesis hit;
  PerHypothesis kill;
  for (const MeanField::Place& place : field_.places()) {
    const CellSet cells = place.ship.cells();
    if (!cells.contains(shot)) continue;
    PerHypothesis& outcome = struck.contains(cells) ? kill : hit;
    outcome += chances_of(place);
  }
  const PerHypothesis miss = PerHypothesis::filled(1) - hit - kill;
  const PerHypothesis& likelihood = answer == Answer::miss  ? miss
                                    : answer == Answer::hit ? hit
                                                            : kill;
  const PerHypothesis joint = posterior_ * likelihood.at_least(kLeastLikelihood);
  surprisal_ -= std::log(joint.sum());
  posterior_ = joint.shares().at_least(kLeastPosterior);
  field_.record(shot, answer);
  tightest_.record(shot, answer, field_.position());
  if (tightest_.refuted()) {
    posterior_.set(Hypothesis::tightest, 0);
    posterior_ = posterior_.shares();
  }
}

PerShip<float> Belief::chances() const {
  PerShip<float> chances;
  for (const MeanField::Place& place : field_.places()) {
    chances[place.ship] = (chances_of(place) * posterior_).sum();
  }
  return chances;
}

ShipWeights Belief::blended_weights() const {
  constexpr float kLeastWeight = 1e-9F;
  ShipWeights weights;
  for (const MeanField::Place& place : field_.places()) {
    weights[place.ship] =
        std::max(kLeastWeight, (chances_of(place) / place.room * posterior_).sum());
  }
  return weights;
}

bool Belief::make_exact(Hypothesis hypothesis, Solver& solver, PerShip<float>& chances) const {
  if (hypothesis == Hypothesis::tightest) return true;
  ShipWeights weights;
  for (const MeanField::Place& place : field_.places())
    weights[place.ship] = place.weight[hypothesis];
  const Odds odds = solver.odds(weights);
  if (odds.total == 0) return false;
  for (const MeanField::Place& place : field_.places()) {
    const float change =
        posterior_[hypothesis] * (odds.ships[place.ship] - place.chance[hypothesis]);
    const bool possible = odds.ships[place.ship] > 0;
    chances[place.ship] = possible ? std::max(0.0F, chances[place.ship] + change) : 0;
  }
  return true;
}

}  // namespace seabattle::expert
