#pragma once

#include <initializer_list>
#include <string_view>

#include "record/record.h"
#include "support/samples.h"

namespace seabattle::play {

/// Ann's game against the easy level after those shots of both. She has the sample fleet, and has
/// resigned.
inline Record resigned_after(std::initializer_list<std::string_view> shots) {
  Record record{.players = {"Ann", "easy"},
                .fleets = {test::sample_fleet(), test::other_fleet()},
                .winner = Side(1),
                .reason = Reason::resigned,
                .keeper = Side(0)};
  for (const std::string_view shot : shots) {
    record.game.fire(test::cell(shot), *record.fleets[record.game.turn().other()]);
  }
  return record;
}

/// Ann sinks the whole fleet, once both have missed that many times.
inline Record won_with_misses(int misses) {
  Record record = resigned_after({});
  for (int shot = 0; shot < 2 * misses; ++shot) {
    const Side shooter = record.game.turn();
    const general::Fleet& target = *record.fleets[shooter.other()];
    record.game.fire((record.game.view(shooter).open() - target.cells()).first(), target);
  }
  for (const general::Cell cell : test::other_fleet().cells())
    record.game.fire(cell, test::other_fleet());
  record.winner = Side(0);
  record.reason = Reason::sunk;
  return record;
}

}  // namespace seabattle::play
