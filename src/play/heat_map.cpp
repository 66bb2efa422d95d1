#include "play/heat_map.h"

namespace seabattle::play {

void HeatMap::follow(const general::Position& position) {
  wanted_ = position;
  ask();
}

std::optional<general::Odds> HeatMap::of(const general::Position& position) const {
  return solved_ == position ? std::optional(odds_) : std::nullopt;
}

void HeatMap::ask() {
  if (busy_ || solved_ == wanted_) return;
  busy_ = true;
  engine_.ask(HeatQuery{wanted_}, [this, asked = wanted_](const general::Odds& odds) {
    busy_ = false;
    // The position that is wanted now may be the one that was solved last.
    if (asked != wanted_) {
      ask();
      return;
    }
    solved_ = asked;
    odds_ = odds;
    on_ready_();
  });
}

}  // namespace seabattle::play
