#pragma once

#include <string>
#include <vector>

#include "base/random.h"
#include "record/record.h"
#include "support/samples.h"

namespace seabattle::test {

/// That board and fleet under every `touch`, `turn` and `tell`.
inline std::vector<RuleSet> every_variant_of(const std::string& board) {
  std::vector<RuleSet> all;
  for (const std::string_view touch : kTouchNames.spellings) {
    for (const std::string_view turn : kTurnNames.spellings) {
      for (const std::string_view tell : kTellNames.spellings) {
        all.push_back(rule_set(board + ",touch=" + std::string(touch) +
                               ",turn=" + std::string(turn) + ",tell=" + std::string(tell)));
      }
    }
  }
  return all;
}

/// "a" and "b" fire at random until one has won.
inline Record played_at_random(const RuleSet& rules, std::uint64_t seed) {
  Random random(seed);
  Record record{.players = {"a", "b"},
                .fleets = {some_fleet(rules, random.next()), some_fleet(rules, random.next())},
                .game = general::Game(random.pick(kSides), rules)};
  general::Game& game = record.game;
  while (!game.winner()) {
    game.fire(random.pick(game.view(game.turn()).unfired()), *record.fleets[game.turn().other()]);
  }
  record.winner = game.winner();
  return record;
}

}  // namespace seabattle::test
