#include "play/engine_runner.h"

#include "base/overloaded.h"
#include "engine/general/appraisal.h"
#include "engine/general/conflicts.h"

namespace seabattle::play {

EngineReply EngineRunner::run(const EngineQuery& query) {
  const Overloaded reply{[this](const HeatQuery& heat) -> EngineReply {
                           solver_.load(heat.known);
                           return solver_.odds().cells;
                         },
                         [](const FleetQuery& fleet) -> EngineReply {
                           return general::Engine({fleet.level}).place_fleet();
                         },
                         [this](const ShotQuery& shot) -> EngineReply {
                           return opponent(shot.level).choose_shot(shot.known).value();
                         },
                         [](const AdviceQuery& advice) -> EngineReply {
                           return general::Engine({.seed = 0}).choose_shot(advice.known).value();
                         },
                         [this](const ConflictQuery& conflict) -> EngineReply {
                           return conflicting_marks(conflict.known, solver_);
                         },
                         [](const MissesQuery& game) -> EngineReply {
                           return misses_in_one_game(game.fleet, {.seed = game.seed});
                         }};
  return std::visit(reply, query);
}

/// It is kept from shot to shot, since the expert is quickest on a position that follows its last.
general::Engine& EngineRunner::opponent(Level level) {
  if (!opponent_ || level_ != level) opponent_.emplace(EngineOptions{level});
  level_ = level;
  return *opponent_;
}

}  // namespace seabattle::play
