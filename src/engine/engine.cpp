#include "engine/engine.h"

#include "engine/placement.h"
#include "engine/simple_shooters.h"

namespace seabattle {

Engine::Engine(EngineOptions options) : level_(options.level), random_(options.seed) {}

Fleet Engine::place_fleet() { return uniform_fleet(random_); }

std::optional<Cell> Engine::choose_shot(const Position& position) {
  if (position.fired() == CellSet::all()) return std::nullopt;
  switch (level_) {
    case Level::easy: return random_shot(position, random_);
    case Level::medium: return densest_shot(position, random_);
    case Level::hard:
    case Level::expert: break;
  }
  return likeliest_shot(position, solver_, random_);
}

}  // namespace seabattle
