#include "support/samples.h"

#include "rules/general/packing.h"
#include "rules/symmetry.h"

namespace seabattle::test {

Fleet sample_fleet() { return *Fleet::from_digits(kFleetDigits); }

Fleet other_fleet() {
  return *Fleet::from_cells(Symmetry{.transpose = true}(sample_fleet().cells()));
}

Cell cell(std::string_view name) { return parse_cell(name).value(); }

CellSet cells(std::initializer_list<std::string_view> names) {
  CellSet set;
  for (const std::string_view name : names) set.insert(cell(name));
  return set;
}

Position position(std::string marks, char fill) {
  marks.resize(Cell::kCount, fill);
  return Position::from_marks(marks).value();
}

Game sample_game(const PerSide<Fleet>& fleets) {
  Game game;
  while (!game.winner()) {
    const CellSet fired = game.view(game.turn()).fired();
    const Cell shot = (~fired).first();
    game.play(shot, fleets[game.turn().other()].answer(shot, fired));
  }
  return game;
}

general::Game sample_game(const general::Fleet& first, const general::Fleet& second) {
  general::Game game(Side(0), first.rules());
  while (!game.winner()) {
    game.fire(game.view(game.turn()).unfired().first(), game.turn() == Side(0) ? second : first);
  }
  return game;
}

RuleSet rule_set(std::string_view text) { return *RuleSet::parse(text); }

general::Fleet some_fleet(const RuleSet& rules, std::uint64_t seed) {
  return *general::pack(rules, seed);
}

general::Position after(const RuleSet& rules, std::initializer_list<std::string_view> shots) {
  general::Position known(rules);
  for (const std::string_view shot : shots) {
    const std::size_t gap = shot.find(' ', 2);
    known.record(general::parse_cell(shot.substr(0, gap)).value(),
                 general::parse_response(shot.substr(gap)).value());
  }
  return known;
}

}  // namespace seabattle::test
