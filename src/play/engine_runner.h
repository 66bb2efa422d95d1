#pragma once

#include <optional>
#include <string_view>

#include "engine/general/engine.h"
#include "engine/general/solver.h"
#include "play/engine_queue.h"

namespace seabattle::play {

/// The far end of an `EngineQueue`. One thread may use it at a time.
class EngineRunner {
 public:
  /// `history` is for a query that `needs_history`.
  EngineReply run(const EngineQuery& query, std::string_view history = {});

 private:
  int study(const StudyQuery& query, std::string_view history);
  general::Engine& opponent(Level level);

  general::Solver solver_;
  std::optional<general::Engine> opponent_;
  Level level_ = Level::easy;
};

}  // namespace seabattle::play
