#include "engine/expert/rehearsal.h"

#include "engine/regions.h"

namespace seabattle::expert {
namespace {

Answer answer_to(Cell shot, CellSet ships, const Position& position) {
  if (!ships.contains(shot)) return Answer::miss;
  return ships.group_at(shot) - position.hits() == CellSet{shot} ? Answer::kill : Answer::hit;
}

CellSet with_imagined_singles(CellSet ships, Random& random) {
  int singles = (ships - without_singles(ships)).size();
  for (; singles < kSingles - 1 && ships.with_border() != CellSet::all(); ++singles) {
    ships.insert(random.pick(~ships.with_border()));
  }
  return ships;
}

}  // namespace

CellSet Rehearsal::ruled_out() const {
  CellSet cells = found.with_border();
  for (const Cell shot : room_shots) cells.insert(shot);
  return cells;
}

Rehearsal rehearse(CellSet ships, Belief belief, const Policy& policy, Random& random) {
  ships = with_imagined_singles(ships, random);
  const CellSet long_ships = without_singles(ships);
  const CellSet room = room_of(ships);
  Temper temper(random);
  Rehearsal rehearsal;
  for (Position position; !position.sunk().contains(long_ships); belief.follow(position)) {
    Choice choice = describe_choice(belief, belief.chances(), temper.exposure);
    if (choice.options.empty()) break;
    const Cell shot = draw_shot(choice, policy, temper, random);
    position.record(shot, answer_to(shot, ships, position));
    if (room.contains(shot)) {
      rehearsal.room_shots.push_back(shot);
      if (ships.contains(shot)) rehearsal.found.insert(shot);
    } else if (!long_ships.contains(shot)) {
      ++rehearsal.waste;
    }
  }
  return rehearsal;
}

}  // namespace seabattle::expert
