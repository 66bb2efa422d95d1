#pragma once

// The engine's work as plain data, so that it can cross to a thread, or to a page's worker.

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string_view>
#include <type_traits>
#include <variant>
#include <vector>

#include "engine/general/solver.h"
#include "engine/level.h"
#include "rules/general/fleet.h"
#include "rules/general/position.h"

namespace seabattle::play {

/// The shots of one turn, in their order.
class Salvo {
 public:
  explicit Salvo(std::span<const general::Cell> cells)
      : count_(static_cast<std::uint8_t>(cells.size())) {
    std::ranges::copy(cells, cells_.begin());
  }

  std::vector<general::Cell> cells() const { return {cells_.begin(), cells_.begin() + count_}; }

 private:
  std::array<general::Cell, general::kMostShips> cells_;
  std::uint8_t count_;
};

/// A name or a date. What does not fit is cut off.
class ShortText {
 public:
  ShortText() = default;
  explicit ShortText(std::string_view text) : size_(text.copy(bytes_.data(), bytes_.size())) {}

  std::string_view view() const { return {bytes_.data(), size_}; }

 private:
  std::array<char, 160> bytes_{};  ///< The longest name, at four bytes a character.
  std::size_t size_ = 0;
};

struct HeatQuery {
  using Reply = general::Odds;
  general::Position known;
};
/// What the expert is to know of its opponent in the fleets and shots that follow, in place of
/// what it knew. The reply is the number of games that it studied.
struct StudyQuery {
  using Reply = int;
  bool learns = false;
  ShortText player;
  ShortText since;
};
struct FleetQuery {
  using Reply = general::Fleet;
  Level level;
  RuleSet rules;
};
struct ShotQuery {
  using Reply = Salvo;
  Level level;
  general::Position known;
  int count = 1;
};
/// The expert's shots, always the same for one position.
struct AdviceQuery {
  using Reply = Salvo;
  general::Position known;
  int count = 1;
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

using EngineQuery = std::variant<HeatQuery, StudyQuery, FleetQuery, ShotQuery, AdviceQuery,
                                 ConflictQuery, MissesQuery>;
using EngineReply = std::variant<general::Odds, general::Fleet, Salvo, general::Position, int>;

static_assert(std::is_trivially_copyable_v<EngineQuery> &&
              std::is_trivially_copyable_v<EngineReply>);

/// Whether the queue must give the runner the end of the player's history with that query. It is
/// read at the far end, since that would hold up the screen.
inline bool needs_history(const EngineQuery& query) {
  const StudyQuery* const study = std::get_if<StudyQuery>(&query);
  return study != nullptr && study->learns;
}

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
