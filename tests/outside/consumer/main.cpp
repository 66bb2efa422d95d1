#include <iostream>

#include "engine/engine.h"

int main() {
  using namespace seabattle;

  Engine engine({.level = Level::medium, .seed = 1});
  const Fleet fleet = engine.place_fleet();
  Position known;
  while (known.sunk() != fleet.cells()) {
    const Cell shot = *engine.choose_shot(known);
    known.record(shot, fleet.answer(shot, known.fired()));
  }
  std::cout << fleet.digits() << '\n' << known.marks() << '\n';
}
