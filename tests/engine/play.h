#pragma once

#include "engine/engine.h"

namespace seabattle::test {

/// So that a slow machine cannot change what a test sees.
inline constexpr std::chrono::hours kNoGuard{1};

/// Fires until the fleet is sunk, or `most_shots` have been fired.
inline PastGame attack(Engine& engine, const Fleet& fleet, int most_shots = Cell::kCount) {
  PastGame game;
  Position& known = game.enemy_field;
  for (int shots = 0; shots < most_shots && known.afloat().total() > 0; ++shots) {
    const Cell shot = engine.choose_shot(known).value();
    known.record(shot, fleet.answer(shot, known.fired()));
  }
  return game;
}

/// The fleet's long ships sunk, and nothing else known.
inline Position long_ships_sunk(const Fleet& fleet) {
  CellSet sunk;
  for (const Ship ship : fleet.ships()) {
    if (ship.length() > 1) sunk |= ship.cells();
  }
  return {{}, {}, sunk};
}

}  // namespace seabattle::test
