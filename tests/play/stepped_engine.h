#pragma once

#include <deque>
#include <string>
#include <utility>

#include "play/engine_runner.h"
#include "play/notation.h"

namespace seabattle::play {

/// The real engine, which works only when the test tells it to.
class SteppedEngine : public EngineQueue {
 public:
  void ask(const EngineQuery& query, std::chrono::milliseconds /*pause*/,
           Receiver receive) override {
    waiting_.emplace_back(query, std::move(receive));
  }

  /// Answers the oldest query. Gives whether there was one.
  bool step() {
    if (waiting_.empty()) return false;
    const auto [query, receive] = std::move(waiting_.front());
    waiting_.pop_front();
    receive(runner_.run(query, needs_history(query) ? history : ""));
    return true;
  }

  /// Gives the number of queries that it answered.
  int settle() {
    int answered = 0;
    while (step()) ++answered;
    return answered;
  }

  std::string history;

 private:
  EngineRunner runner_;
  std::deque<std::pair<EngineQuery, Receiver>> waiting_;
};

/// In English, with the cells named as on paper: A1 to J10.
inline std::string said(const Phrase& phrase, const Labels& labels = {}) {
  return labels.voice(Voice::english()).say(phrase);
}

}  // namespace seabattle::play
