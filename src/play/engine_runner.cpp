#include "play/engine_runner.h"

#include "base/overloaded.h"
#include "engine/general/appraisal.h"
#include "engine/general/conflicts.h"
#include "play/past_games.h"

namespace seabattle::play {

EngineReply EngineRunner::run(const EngineQuery& query, std::string_view history) {
  const Overloaded reply{
      [this](const HeatQuery& heat) -> EngineReply { return solver_.odds(heat.known); },
      [this, history](const StudyQuery& lesson) -> EngineReply { return study(lesson, history); },
      [this](const FleetQuery& fleet) -> EngineReply {
        return opponent(fleet.level).place_fleet(fleet.rules);
      },
      [this](const ShotQuery& shot) -> EngineReply {
        return Salvo(opponent(shot.level).choose_shots(shot.known, shot.count));
      },
      [](const AdviceQuery& advice) -> EngineReply {
        general::Engine expert({.seed = 0});
        return Salvo(expert.choose_shots(advice.known, advice.count));
      },
      [this](const ConflictQuery& conflict) -> EngineReply {
        return conflicting_marks(conflict.known, solver_);
      },
      [](const MissesQuery& game) -> EngineReply {
        // A review asks for dozens of these games.
        constexpr std::chrono::milliseconds kQuickly{8};
        return misses_in_one_game(game.fleet, {.seed = game.seed, .think = kQuickly});
      }};
  return std::visit(reply, query);
}

int EngineRunner::study(const StudyQuery& query, std::string_view history) {
  std::vector<PastGame> games;
  if (query.learns) games = past_games(history, query.player.view(), query.since.view());
  opponent(Level::expert).study(games);
  return static_cast<int>(games.size());
}

/// It is kept from shot to shot, since the expert is quickest on a position that follows its last.
general::Engine& EngineRunner::opponent(Level level) {
  if (!opponent_ || level_ != level) opponent_.emplace(EngineOptions{level});
  level_ = level;
  return *opponent_;
}

}  // namespace seabattle::play
