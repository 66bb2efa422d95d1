#include "engine/expert/shooter.h"

#include <algorithm>
#include <cmath>

#include "engine/expert/endgame.h"
#include "engine/expert/scoring.h"
#include "engine/simple_shooters.h"

namespace seabattle::expert {

Effort Effort::for_thinking(std::chrono::milliseconds think) {
  // The widest positions cost the most to solve, and gain the least from it.
  constexpr Effort kUsual{.exact_places = 300, .exact_trust = 0.2F, .endgame_steps = 20'000};
  // Rough costs on a desktop processor. They are constants so that a seed repeats on any other.
  constexpr int kWidestSolveMs = 20;
  constexpr int kStepsInAMs = 5'000;
  constexpr int kMostUsefulMs = 100;  // More would take the process past 40 MB.

  const auto ms = static_cast<int>(std::min<std::int64_t>(think.count(), kMostUsefulMs));
  const int more_places = (Ship::kCount - kUsual.exact_places) * ms / kWidestSolveMs;
  const float solves = static_cast<float>(ms) / kWidestSolveMs;
  return {.exact_places = kUsual.exact_places + more_places,
          .exact_trust = kUsual.exact_trust / std::max(1.0F, solves),
          .endgame_steps = kUsual.endgame_steps + (kStepsInAMs * ms)};
}

Shooter::Shooter(Effort effort, const ShooterTuning& tuning)
    : effort_(effort), tuning_(tuning), expectation_{.prior = default_prior(tuning)} {}

void Shooter::expect(const Expectation& expectation) {
  expectation_ = expectation;
  belief_.reset();
}

void Shooter::start_game(Random& random) {
  belief_ = std::make_unique<Belief>(tuning_, expectation_);
  // Gumbel noise: the best of the noisy scores is then a draw in proportion to their exponentials.
  for (float& whim : whims_) {
    whim = static_cast<float>(-std::log(-std::log(std::max(random.unit(), 1e-9))));
  }
}

bool Shooter::refine(PerShip<float>& chances, Solver& solver, Deadline deadline) const {
  const MeanField& field = belief_->field();
  if (field.reliable() && std::ssize(field.places()) > effort_.exact_places) return true;
  const PerTheory& trust = belief_->trust();
  auto theories = kTheories;
  std::ranges::stable_sort(theories, std::greater{}, [&](Theory theory) { return trust[theory]; });
  solver.load(field.position());
  for (const Theory theory : theories) {
    const bool wanted =
        !field.reliable() || theory == theories.front() || trust[theory] >= effort_.exact_trust;
    if (!wanted || has_passed(deadline)) break;
    if (!belief_->make_exact(theory, solver, chances)) return false;
  }
  return true;
}

std::optional<Cell> Shooter::endgame_shot(const Position& position, Deadline deadline) const {
  // One single alone needs no search, and past this many places none would finish.
  constexpr int kMostPlaces = 24;
  const bool lone_single = position.afloat().total() == 1 && position.afloat()[1] == 1;
  if (effort_.endgame_steps == 0 || lone_single || !belief_->field().reliable() ||
      std::ssize(belief_->field().places()) > kMostPlaces) {
    return std::nullopt;
  }
  const std::optional<Endgame> endgame =
      solve_endgame(position, belief_->blended_weights(), effort_.endgame_steps, deadline);
  if (!endgame) return std::nullopt;
  return std::ranges::max(endgame->best_shots, {}, [&](Cell cell) { return whims_[cell]; });
}

Cell Shooter::choose(const Position& position, Solver& solver, Random& random, Deadline deadline) {
  if (!belief_ || position.fired().empty() || !belief_->leads_to(position)) start_game(random);
  belief_->follow(position);
  if (const std::optional<Cell> shot = endgame_shot(position, deadline)) return *shot;
  PerShip<float> chances = belief_->chances();
  if (!refine(chances, solver, deadline)) return densest_shot(position, random);
  const std::optional<Cell> best = best_scoring_cell(*belief_, chances, whims_, tuning_);
  return best ? *best : densest_shot(position, random);
}

}  // namespace seabattle::expert
