#include "engine/expert/shooter.h"

#include <algorithm>

#include "engine/expert/endgame.h"
#include "engine/regions.h"
#include "engine/simple_shooters.h"

namespace seabattle::expert {

Shooter::Shooter(Effort effort, const ShooterTuning& tuning, const Policy& policy)
    : effort_(effort),
      tuning_(tuning),
      policy_(policy),
      opponent_{.prior = default_prior(tuning)} {}

void Shooter::expect(const OpponentModel& opponent) {
  opponent_ = opponent;
  belief_.reset();
}

Belief Shooter::opening_belief() const { return {tuning_, policy_.wary_log_weights, opponent_}; }

void Shooter::start_game() {
  exposure_ = {};
  belief_ = std::make_unique<Belief>(opening_belief());
  hunt_.reset();
}

bool Shooter::refine(PerShip<float>& chances, Solver& solver, Deadline deadline) const {
  const MeanField& field = belief_->field();
  if (field.reliable() && std::ssize(field.places()) > effort_.exact_places) return true;
  const PerHypothesis& posterior = belief_->posterior();
  auto hypotheses = kHypotheses;
  std::ranges::stable_sort(hypotheses, std::greater{},
                           [&](Hypothesis hypothesis) { return posterior[hypothesis]; });
  solver.load(field.position());
  for (const Hypothesis hypothesis : hypotheses) {
    const bool wanted = !field.reliable() || hypothesis == hypotheses.front() ||
                        posterior[hypothesis] >= effort_.exact_posterior;
    if (!wanted || has_passed(deadline)) break;
    if (!belief_->make_exact(hypothesis, solver, chances)) return false;
  }
  return true;
}

CellSet Shooter::endgame_shots(const Position& position, Deadline deadline) const {
  constexpr int kMostPlaces = 24;  // Past this many, no search would finish.
  if (effort_.endgame_steps == 0 || !belief_->field().reliable() ||
      std::ssize(belief_->field().places()) > kMostPlaces) {
    return {};
  }
  const std::optional<Endgame> endgame =
      solve_endgame(position, belief_->blended_weights(), effort_.endgame_steps, deadline);
  return endgame ? endgame->best_shots : CellSet{};
}

Cell Shooter::among_ships(Solver& solver, Random& random, Deadline deadline) {
  const Position& position = belief_->field().position();
  const CellSet best = endgame_shots(position, deadline);
  if (!best.empty()) return random.pick(best);
  PerShip<float> chances = belief_->chances();
  if (refine(chances, solver, deadline)) choice_ = describe_choice(*belief_, chances, exposure_);
  return choice_.options.empty() ? densest_shot(position, random)
                                 : draw_shot(choice_, policy_, exposure_, random);
}

std::shared_ptr<const HuntPlanner> Shooter::plan_for(CellSet long_ships, Random& random,
                                                     Deadline deadline) const {
  if (effort_.rehearsals == 0) return nullptr;
  return plan_hunt(long_ships, opening_belief(), policy_, effort_.rehearsals, random, deadline);
}

Cell Shooter::among_singles(Random& random, Deadline deadline) {
  const Position& position = belief_->field().position();
  if (!hunt_) {
    const CellSet long_ships = without_singles(position.sunk());
    hunt_.emplace(reused_planner_ ? reused_planner_ : plan_for(long_ships, random, deadline),
                  position.open(), random);
  }
  return hunt_->choose(*belief_, random, deadline);
}

Cell Shooter::choose(const Position& position, Solver& solver, Random& random, Deadline deadline) {
  if (!belief_ || position.fired().empty() || !belief_->leads_to(position)) start_game();
  belief_->follow(position);
  choice_ = {};
  const ShipCounts afloat = belief_->field().position().afloat();
  const bool only_singles = afloat[1] > 0 && afloat.total() == afloat[1];
  if (position.open().empty()) return densest_shot(position, random);
  return only_singles ? among_singles(random, deadline) : among_ships(solver, random, deadline);
}

}  // namespace seabattle::expert
