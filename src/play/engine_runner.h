#pragma once

#include <optional>

#include "engine/engine.h"
#include "play/engine_queue.h"

namespace seabattle::play {

/// The far end of an `EngineQueue`. One thread may use it at a time.
class EngineRunner {
 public:
  EngineReply run(const EngineQuery& query);

 private:
  Engine& opponent(Level level);

  Solver solver_;
  std::optional<Engine> opponent_;
  Level level_ = Level::easy;
};

}  // namespace seabattle::play
