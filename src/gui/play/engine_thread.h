#pragma once

#include "gui/play/worker.h"
#include "play/engine_runner.h"

namespace seabattle::gui {

/// The window's engine, on a thread of its own.
class EngineThread : public play::EngineQueue {
 public:
  void ask(const play::EngineQuery& query, std::chrono::milliseconds pause,
           Receiver receive) override;

 private:
  play::EngineRunner runner_;
  Worker worker_;
};

}  // namespace seabattle::gui
