#pragma once

// The engine's work as plain data, so that it can cross to a thread, or to a page's worker.

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <variant>

#include "engine/level.h"
#include "rules/general/fleet.h"
#include "rules/general/position.h"

namespace seabattle::play {

/// Each cell's exact chance of a ship. All are 0 if no fleet fits.
using Heat = general::PerCell<float>;

struct HeatQuery {
  using Reply = Heat;
  general::Position known;
};
struct FleetQuery {
  using Reply = general::Fleet;
  Level level;
};
struct ShotQuery {
  using Reply = general::Cell;
  Level level;
  general::Position known;
};
/// The expert's shot, always the same for one position.
struct AdviceQuery {
  using Reply = general::Cell;
  general::Position known;
};
struct ConflictQuery {
  using Reply = general::Position;
  general::Position known;
};
/// The expert's misses in one game against that fleet.
struct MissesQuery {
  using Reply = int;
  general::Fleet fleet;
  std::uint64_t seed;
};

using EngineQuery =
    std::variant<HeatQuery, FleetQuery, ShotQuery, AdviceQuery, ConflictQuery, MissesQuery>;
using EngineReply = std::variant<Heat, general::Fleet, general::Cell, general::Position, int>;

/// Takes queries to an `EngineRunner`, and brings its replies back to the caller's thread.
class EngineQueue {
 public:
  using Receiver = std::function<void(const EngineReply&)>;

  EngineQueue() = default;
  EngineQueue(const EngineQueue&) = delete;
  EngineQueue& operator=(const EngineQueue&) = delete;
  virtual ~EngineQueue() = default;

  /// The reply comes after this call has returned, and no sooner than `pause` from now.
  virtual void ask(const EngineQuery& query, std::chrono::milliseconds pause, Receiver receive) = 0;
};

/// One object's use of the queue. A reply that comes after the object has gone is dropped.
///
/// Long work is asked for a piece at a time. It then stops with its owner, and never holds up a
/// hint or the computer's shot.
class EngineCaller {
 public:
  explicit EngineCaller(EngineQueue& queue) : queue_(queue) {}
  EngineCaller(const EngineCaller&) = delete;
  EngineCaller& operator=(const EngineCaller&) = delete;
  ~EngineCaller() = default;

  template <class Query, class Receive>
  void ask(const Query& query, Receive receive, std::chrono::milliseconds pause = {}) {
    queue_.ask(query, pause, [alive = std::weak_ptr(alive_), receive](const EngineReply& reply) {
      if (!alive.expired()) receive(std::get<typename Query::Reply>(reply));
    });
  }

 private:
  EngineQueue& queue_;
  std::shared_ptr<int> alive_ = std::make_shared<int>();
};

}  // namespace seabattle::play
