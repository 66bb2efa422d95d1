#include "engine/expert/shooter.h"

#include <algorithm>
#include <vector>

#include "engine/expert/endgame.h"
#include "engine/simple_shooters.h"

namespace seabattle::expert {

Effort Effort::for_thinking(std::chrono::milliseconds think) {
  // The widest positions cost the most to solve, and gain the least from it.
  constexpr Effort kUsual{.exact_places = 300, .exact_posterior = 0.2F, .endgame_steps = 20'000};
  // Rough costs on a desktop processor. They are constants so that a seed repeats on any other.
  constexpr int kWidestSolveMs = 20;
  constexpr int kStepsInAMs = 5'000;
  constexpr int kMostUsefulMs = 100;  // More would take the process past 40 MB.

  const auto ms = static_cast<int>(std::min<std::int64_t>(think.count(), kMostUsefulMs));
  const int more_places = (Ship::kCount - kUsual.exact_places) * ms / kWidestSolveMs;
  const float solves = static_cast<float>(ms) / kWidestSolveMs;
  return {.exact_places = kUsual.exact_places + more_places,
          .exact_posterior = kUsual.exact_posterior / std::max(1.0F, solves),
          .endgame_steps = kUsual.endgame_steps + (kStepsInAMs * ms)};
}

Shooter::Shooter(Effort effort, const ShooterTuning& tuning, const Policy& policy)
    : effort_(effort),
      tuning_(tuning),
      policy_(policy),
      opponent_{.prior = default_prior(tuning)} {}

void Shooter::expect(const OpponentModel& opponent) {
  opponent_ = opponent;
  belief_.reset();
}

void Shooter::start_game() {
  belief_ = std::make_unique<Belief>(tuning_, opponent_);
  exposure_ = {};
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
  // One single alone needs no search, and past this many places none would finish.
  constexpr int kMostPlaces = 24;
  const bool lone_single = position.afloat().total() == 1 && position.afloat()[1] == 1;
  if (effort_.endgame_steps == 0 || lone_single || !belief_->field().reliable() ||
      std::ssize(belief_->field().places()) > kMostPlaces) {
    return {};
  }
  const std::optional<Endgame> endgame =
      solve_endgame(position, belief_->blended_weights(), effort_.endgame_steps, deadline);
  return endgame ? endgame->best_shots : CellSet{};
}

Cell Shooter::draw_by_policy(Random& random) {
  assign_chances(choice_, policy_);
  std::vector<double> chances;
  chances.reserve(choice_.options.size());
  for (const Option& option : choice_.options) {
    chances.push_back(option.chance);
    exposure_[option.cell] += static_cast<float>(option.chance);
  }
  return choice_.options[random.weighted(chances)].cell;
}

Cell Shooter::choose(const Position& position, Solver& solver, Random& random, Deadline deadline) {
  if (!belief_ || position.fired().empty() || !belief_->leads_to(position)) start_game();
  belief_->follow(position);
  choice_ = {};
  if (const CellSet best = endgame_shots(position, deadline); !best.empty())
    return random.pick(best);
  PerShip<float> chances = belief_->chances();
  if (!refine(chances, solver, deadline)) return densest_shot(position, random);
  choice_ = describe_choice(*belief_, chances, exposure_);
  return choice_.options.empty() ? densest_shot(position, random) : draw_by_policy(random);
}

}  // namespace seabattle::expert
