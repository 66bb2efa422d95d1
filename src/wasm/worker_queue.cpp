#include "wasm/worker_queue.h"

#include <algorithm>
#include <array>
#include <bit>

#include "play/engine_runner.h"

namespace seabattle::wasm {
namespace {

template <class Value>
using BytesOf = std::array<unsigned char, sizeof(Value)>;

template <class Value>
Json as_bytes(const Value& value) {
  return std::bit_cast<BytesOf<Value>>(value);
}

template <class Value>
Value from_bytes(std::string_view text) {
  BytesOf<Value> bytes{};
  std::ranges::copy(text.substr(0, bytes.size()), bytes.begin());
  return std::bit_cast<Value>(bytes);
}

}  // namespace

void WorkerQueue::ask(const play::EngineQuery& query, std::chrono::milliseconds pause,
                      Receiver receive) {
  const int id = next_id_++;
  receivers_[id] = std::move(receive);
  Json message;
  message["id"] = id;
  message["pause"] = pause.count();
  message["bytes"] = as_bytes(query);
  message["needsHistory"] = play::needs_history(query);
  post_(message);
}

void WorkerQueue::take_reply(int id, std::string_view bytes) {
  const auto receiver = receivers_.extract(id);
  if (receiver) receiver.mapped()(from_bytes<play::EngineReply>(bytes));
}

Json WorkerQueue::run(std::string_view bytes) {
  static play::EngineRunner runner;
  const std::string_view history = bytes.substr(sizeof(play::EngineQuery));
  return as_bytes(runner.run(from_bytes<play::EngineQuery>(bytes), history));
}

}  // namespace seabattle::wasm
