#include "play/heat_map.h"

namespace seabattle::play {

void HeatMap::follow(const Position& position) {
  wanted_ = position;
  ask();
}

std::optional<Heat> HeatMap::of(const Position& position) const {
  return solved_ == position ? std::optional(heat_) : std::nullopt;
}

void HeatMap::ask() {
  if (busy_ || solved_ == wanted_) return;
  busy_ = true;
  engine_.ask(HeatQuery{wanted_}, [this, asked = wanted_](const Heat& heat) {
    busy_ = false;
    solved_ = asked;
    heat_ = heat;
    ask();
    if (asked == wanted_) on_ready_();
  });
}

}  // namespace seabattle::play
