#include "online/strategy.h"

#include "engine/general/engine.h"

namespace seabattle::net {
namespace {

class EngineStrategy : public Strategy {
 public:
  explicit EngineStrategy(std::shared_ptr<general::Engine> engine) : engine_(std::move(engine)) {}

  general::Fleet place_fleet() override { return engine_->place_fleet(); }
  general::Cell choose_shot(const general::Position& position) override {
    return engine_->choose_shot(position).value();
  }

 private:
  std::shared_ptr<general::Engine> engine_;
};

}  // namespace

StrategyFactory engine_strategies(Level level) {
  const auto new_engine = [level] {
    return std::make_shared<general::Engine>(EngineOptions{level});
  };
  // `hard` keeps nothing from shot to shot but its solver's 40 MB, so all its games share one.
  const std::shared_ptr<general::Engine> shared = level == Level::hard ? new_engine() : nullptr;
  return [new_engine, shared] {
    return std::make_shared<EngineStrategy>(shared ? shared : new_engine());
  };
}

}  // namespace seabattle::net
