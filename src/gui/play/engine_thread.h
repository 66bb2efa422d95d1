#pragma once

#include "gui/play/worker.h"
#include "gui/store/history.h"
#include "play/engine_runner.h"

namespace seabattle::gui {

/// The window's engine, on a thread of its own.
class EngineThread : public play::EngineQueue {
 public:
  explicit EngineThread(const History& history) : history_(history) {}

  void ask(const play::EngineQuery& query, std::chrono::milliseconds pause,
           Receiver receive) override;

 private:
  const History& history_;
  play::EngineRunner runner_;
  Worker worker_;
};

}  // namespace seabattle::gui
