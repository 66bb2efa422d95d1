#pragma once

#include <optional>
#include <string>
#include <tuple>

#include "online/messages.h"

namespace seabattle::net {

/// `encode`, for a server. Each move goes to two players in a row, and is encoded only once.
class RelayEncoder {
 public:
  std::string text_of(const ServerMessage& message) {
    const News* const news = std::get_if<News>(&message);
    const Event* const event = news != nullptr ? std::get_if<Event>(&news->item) : nullptr;
    const Move* const move = event != nullptr ? std::get_if<Move>(&event->act) : nullptr;
    if (move == nullptr) return encode(message);

    const auto relayed = std::tie(news->number, event->by, *move);
    if (last_ != relayed) {
      last_ = relayed;
      last_text_ = encode(message);
    }
    return last_text_;
  }

 private:
  std::optional<std::tuple<std::int64_t, Side, Move>> last_;
  std::string last_text_;
};

}  // namespace seabattle::net
