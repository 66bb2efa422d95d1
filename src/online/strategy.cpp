#include "online/strategy.h"

#include "engine/general/engine.h"

namespace seabattle::net {
namespace {

class EngineStrategy : public Strategy {
 public:
  explicit EngineStrategy(std::shared_ptr<general::Engine> engine) : engine_(std::move(engine)) {}

  general::Fleet place_fleet(const RuleSet& rules) override { return engine_->place_fleet(rules); }
  std::vector<general::Cell> choose_shots(const general::Position& position, int count) override {
    return engine_->choose_shots(position, count);
  }

 private:
  std::shared_ptr<general::Engine> engine_;
};

}  // namespace

StrategyFactory engine_strategies(Level level) {
  // Classic games share a solver. Under other rules an engine may take 100 MB, so all share one.
  const auto solver = std::make_shared<Solver>();
  const auto others = std::make_shared<general::Engine>(EngineOptions{level});
  return [level, solver, others](const RuleSet& rules) {
    if (!rules.is_classic()) return std::make_shared<EngineStrategy>(others);
    const EngineOptions options{.level = level, .solver = solver};
    return std::make_shared<EngineStrategy>(std::make_shared<general::Engine>(options));
  };
}

}  // namespace seabattle::net
