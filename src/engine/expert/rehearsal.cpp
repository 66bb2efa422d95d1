#include "engine/expert/rehearsal.h"

namespace seabattle::expert {

Rehearsal rehearse(CellSet long_ships, Belief belief, const Policy& policy, Random& random) {
  const CellSet room = ~long_ships.with_border();
  PerCell<float> exposure;
  Rehearsal rehearsal;
  for (Position position; position.sunk() != long_ships; belief.follow(position)) {
    Choice choice = describe_choice(belief, belief.chances(), exposure);
    if (choice.options.empty()) break;
    const Cell shot = draw_shot(choice, policy, exposure, random);
    if (long_ships.contains(shot)) {
      const bool sinks = long_ships.group_at(shot) - position.hits() == CellSet{shot};
      position.record(shot, sinks ? Answer::kill : Answer::hit);
      continue;
    }
    position.record(shot, Answer::miss);
    if (room.contains(shot)) {
      rehearsal.room_shots.push_back(shot);
    } else {
      ++rehearsal.waste;
    }
  }
  return rehearsal;
}

}  // namespace seabattle::expert
