#pragma once

#include <functional>
#include <optional>

#include "play/engine_queue.h"

namespace seabattle::play {

/// The chances of the position that was last asked about.
class HeatMap {
 public:
  HeatMap(EngineQueue& engine, std::function<void()> on_ready)
      : engine_(engine), on_ready_(std::move(on_ready)) {}

  /// Starts on that position. One that is still waiting its turn is dropped.
  void follow(const general::Position& position);

  /// Nothing while it is being worked out.
  std::optional<general::Odds> of(const general::Position& position) const;

 private:
  void ask();

  EngineCaller engine_;
  std::function<void()> on_ready_;
  general::Position wanted_;
  std::optional<general::Position> solved_;
  general::Odds odds_;
  bool busy_ = false;
};

}  // namespace seabattle::play
