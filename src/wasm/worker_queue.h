#pragma once

#include <map>

#include "wasm/model.h"

namespace seabattle::wasm {

/// Sends queries to the page's worker. That runs this same module, so they go as raw bytes.
class WorkerQueue : public play::EngineQueue {
 public:
  explicit WorkerQueue(std::function<void(Json query)> post) : post_(std::move(post)) {}

  void ask(const play::EngineQuery& query, std::chrono::milliseconds pause,
           Receiver receive) override;
  void take_reply(int id, std::string_view bytes);

  /// The worker's end. The query's bytes are followed by the history, if it needs that.
  static Json run(std::string_view bytes);

 private:
  std::function<void(Json)> post_;
  std::map<int, Receiver> receivers_;
  int next_id_ = 0;
};

}  // namespace seabattle::wasm
