#include "engine/general/engine.h"

#include "engine/placement.h"
#include "rules/general/classic.h"
#include "rules/general/packing.h"

namespace seabattle::general {

class Engine::State {
 public:
  seabattle::Engine classic;
  Random random;
};

Engine::Engine(EngineOptions options)
    : state_(new State{seabattle::Engine(options), Random(options.seed)}) {}
Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

void Engine::study(std::span<const PastGame> games) { state_->classic.study(games); }

Fleet Engine::place_fleet(const RuleSet& rules) {
  return rules.is_classic() ? state_->classic.place_fleet() : uniform_fleet(rules, state_->random);
}

std::vector<Cell> Engine::choose_shots(const Position& position, int count) {
  CellSet left = position.unfired();
  if (position.rules().is_classic() && !left.empty())
    return {*state_->classic.choose_shot(to_classic(position))};
  std::vector<Cell> shots;
  while (std::ssize(shots) < count && !left.empty()) {
    shots.push_back(state_->random.pick(left));
    left.erase(shots.back());
  }
  return shots;
}

std::optional<Cell> Engine::choose_shot(const Position& position) {
  const std::vector<Cell> shots = choose_shots(position, 1);
  return shots.empty() ? std::nullopt : std::optional(shots.front());
}

Fleet uniform_fleet(const RuleSet& rules, Random& random) {
  return rules.is_classic() ? seabattle::uniform_fleet(random) : *pack(rules, random.next());
}

}  // namespace seabattle::general
