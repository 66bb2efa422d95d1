// Written against the first release, and never to be changed to fit a later one.

#include <seabattle/base/text.h>
#include <seabattle/engine/engine.h>
#include <seabattle/engine/memory/memory_file.h>
#include <seabattle/engine/placement.h>
#include <seabattle/engine/review.h>
#include <seabattle/rules/board_reader.h>

#include <iostream>
#include <sstream>

void sink_a_fleet() {
  using namespace seabattle;

  Random random(1);
  std::istringstream typed(uniform_fleet(random).digits());
  const Fleet fleet = **BoardReader(typed).next_fleet();

  Engine engine({.level = Level::medium, .seed = 1});
  engine.study(*read_memory("no-such-memory.json"));
  Position known;
  while (known.sunk() != fleet.cells()) {
    const Cell shot = *engine.choose_shot(known);
    known.record(shot, fleet.answer(shot, known.fired()));
  }

  Solver solver;
  solver.load(known);
  std::cout << fleet.digits() << '\n'
            << known.marks() << '\n'
            << counted(static_cast<long long>(solver.counts().fleets), "fleet") << '\n';
}
