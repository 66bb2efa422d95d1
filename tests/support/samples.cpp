#include "support/samples.h"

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

}  // namespace seabattle::test
