#include "engine/engine.h"

#include "engine/expert/placer.h"
#include "engine/expert/shooter.h"
#include "engine/memory/enemy_firing.h"
#include "engine/memory/enemy_placing.h"
#include "engine/memory/simulation.h"
#include "engine/placement.h"
#include "engine/simple_shooters.h"

namespace seabattle {

Engine::Engine(const EngineOptions& options)
    : level_(options.level),
      guard_(options.guard),
      random_(options.seed),
      solver_(options.solver ? options.solver : std::make_shared<Solver>()),
      expert_(std::make_unique<expert::Shooter>(expert::Effort::for_thinking(options.think))) {}

Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

void Engine::study(std::span<const PastGame> games) {
  if (level_ != Level::expert) return;
  expert_->expect(expert::expected_placing(games, expert::kTunedShooter));
  enemy_lateness_ = expert::enemy_lateness(games);
  enemy_fires_by_density_ = expert::fires_by_density(games);
}

Fleet Engine::place_fleet() {
  if (level_ != Level::expert) return uniform_fleet(random_);
  const auto draw = [this] {
    return expert::hidden_fleet(random_, expert::kTunedPlacer, enemy_lateness_);
  };
  return enemy_fires_by_density_ ? expert::best_simulated_fleet(draw, random_) : draw();
}

std::optional<Cell> Engine::choose_shot(const Position& position) {
  if (position.fired() == CellSet::all()) return std::nullopt;
  switch (level_) {
    case Level::easy: return random_shot(position, random_);
    case Level::medium: return densest_shot(position, random_);
    case Level::hard: return likeliest_shot(position, *solver_, random_);
    case Level::expert: break;
  }
  return expert_->choose(position, *solver_, random_, expert::Deadline::clock::now() + guard_);
}

}  // namespace seabattle
