#include "engine/expert/shooter.h"

#include <algorithm>

#include "engine/expert/endgame.h"
#include "engine/regions.h"
#include "engine/simple_shooters.h"
#include "rules/fleet.h"

namespace seabattle::expert {
namespace {

bool are_all_long_ships(CellSet cells) {
  return cells.size() == Fleet::kCells - kSingles && find_ships(cells);
}

}  // namespace

Shooter::Shooter(Effort effort, const ShooterTuning& tuning, std::span<const Policy> policies)
    : effort_(effort),
      tuning_(tuning),
      policies_(policies),
      opponent_{.prior = default_prior(tuning)} {}

void Shooter::expect(const OpponentModel& opponent) {
  opponent_ = opponent;
  belief_.reset();
}

Belief Shooter::opening_belief(const Policy& policy) const {
  return {tuning_, policy.wary_log_weights, opponent_};
}

void Shooter::start_game(Random& random) {
  policy_ = &policies_[random.below(static_cast<int>(policies_.size()))];
  temper_ = Temper(random);
  belief_ = std::make_unique<Belief>(opening_belief(*policy_));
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
  if (refine(chances, solver, deadline))
    choice_ = describe_choice(*belief_, chances, temper_.exposure);
  return choice_.options.empty() ? densest_shot(position, random)
                                 : draw_shot(choice_, *policy_, temper_, random);
}

std::shared_ptr<const HuntPlanner> Shooter::plan_for(CellSet sunk, Random& random,
                                                     Deadline deadline) const {
  const CellSet long_ships = without_singles(sunk);
  if (!are_all_long_ships(long_ships)) return nullptr;
  std::vector<Belief> openings;  // One for each policy.
  std::vector<Rehearsal> rehearsals;
  while (std::ssize(rehearsals) < effort_.rehearsals && !has_passed(deadline)) {
    const std::size_t turn = rehearsals.size() % policies_.size();
    if (turn == openings.size()) openings.push_back(opening_belief(policies_[turn]));
    rehearsals.push_back(rehearse(sunk, openings[turn], policies_[turn], random));
  }
  if (rehearsals.empty()) return nullptr;
  return std::make_shared<HuntPlanner>(room_of(long_ships), sunk - long_ships,
                                       std::move(rehearsals), random, deadline);
}

Cell Shooter::among_singles(Random& random, Deadline deadline) {
  const Position& position = belief_->field().position();
  if (!hunt_) {
    const CellSet sunk = position.sunk();
    hunt_.emplace(reused_plans_ ? reused_plans_(sunk) : plan_for(sunk, random, deadline),
                  position.open(), random);
  }
  return hunt_->choose(*belief_, random, deadline);
}

Cell Shooter::choose(const Position& position, Solver& solver, Random& random, Deadline deadline) {
  if (!belief_ || position.fired().empty() || !belief_->leads_to(position)) start_game(random);
  belief_->follow(position);
  choice_ = {};
  const ShipCounts afloat = belief_->field().position().afloat();
  const bool only_singles = afloat[1] > 0 && afloat.total() == afloat[1];
  if (position.open().empty()) return densest_shot(position, random);
  return only_singles ? among_singles(random, deadline) : among_ships(solver, random, deadline);
}

}  // namespace seabattle::expert
