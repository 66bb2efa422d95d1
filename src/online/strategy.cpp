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
  const auto new_engine = [level] {
    return std::make_shared<general::Engine>(EngineOptions{level});
  };
  // `hard` keeps nothing from shot to shot but its solver's 40 MB, so all its classic games share
  // one. Under other rules a solver may take 100 MB, so there each level has a single engine.
  const std::shared_ptr<general::Engine> classic = level == Level::hard ? new_engine() : nullptr;
  return [new_engine, classic, others = new_engine()](const RuleSet& rules) {
    const std::shared_ptr<general::Engine>& shared = rules.is_classic() ? classic : others;
    return std::make_shared<EngineStrategy>(shared ? shared : new_engine());
  };
}

}  // namespace seabattle::net
