#include "play/field_wording.h"

#include <algorithm>
#include <cmath>

namespace seabattle::play {
namespace {

void describe_ship(const FieldState& field, general::Cell cell, std::vector<Phrase>& facts) {
  const bool is_held = field.in_hand && field.in_hand->covers(cell);
  const auto lies_there = [cell](general::Ship ship) { return ship.covers(cell); };
  const auto standing = std::ranges::find_if(field.ships, lies_there);
  if (!is_held && standing == field.ships.end()) return;
  const general::Ship ship = is_held ? *field.in_hand : *standing;
  facts.push_back(phrase("ship of %n cell(s)", ship.length()));
  if (is_held) facts.push_back(phrase("in hand"));
  if (is_held && ship.length() > 1) {
    facts.push_back(ship.direction() == Direction::across ? phrase("across") : phrase("down"));
  }
  if (is_held && !field.hand_fits) facts.push_back(phrase("does not fit"));
  // Its neighbour may be as long.
  if (!is_held && field.rules().touch() == Touch::any) facts.push_back(place_name(ship));
}

std::vector<Phrase> what_lies_at(const FieldState& field, general::Cell cell) {
  std::vector<Phrase> facts;
  describe_ship(field, cell, facts);
  if (const std::optional<int> number = field.ship_number(cell)) {
    facts.push_back(ship_name(*number));
  }
  if (field.shots.struck().contains(cell)) {
    facts.push_back(answer_name(field.sunk().contains(cell) ? Answer::kill : Answer::hit));
  }
  if (field.doubtful().contains(cell)) facts.push_back(phrase("perhaps sunk"));
  if (field.shots.misses().contains(cell)) facts.push_back(answer_name(Answer::miss));
  if (!facts.empty()) return facts;
  const bool unknown = field.ships.empty() && !field.in_hand && field.shots.open().contains(cell);
  return {unknown ? phrase("unknown") : phrase("water")};
}

}  // namespace

Phrase field_note(const FieldState& field) {
  std::vector<Phrase> sentences;
  if (field.margin && std::ranges::max(field.heat.value()) == 0) {
    sentences.push_back(phrase("No fleet that fits was found in time, so there are no chances."));
  } else if (field.margin) {
    const int points = std::max(1, static_cast<int>(std::ceil(*field.margin * 100)));
    sentences.push_back(phrase("These chances are estimates, within ±%1%.", points));
  }
  if (!field.doubtful().empty()) {
    sentences.push_back(phrase("A hit with a question mark may belong to a sunk ship."));
  }
  return listed(sentences, " ");
}

Phrase describe(const FieldState& field, general::Cell cell) {
  std::vector<Phrase> facts = what_lies_at(field, cell);
  if (field.aimed.contains(cell)) facts.push_back(phrase("in the salvo"));
  if (field.in_flight.contains(cell)) facts.push_back(phrase("shot on its way"));
  if (field.notes.contains(cell)) facts.push_back(phrase("note"));
  if (field.wasted.contains(cell)) facts.push_back(phrase("wasted"));
  if (field.conflicts.contains(cell)) facts.push_back(phrase("in conflict"));
  if (field.heat && (*field.heat)[cell] > 0) facts.push_back(percentage((*field.heat)[cell]));
  if (field.likeliest.contains(cell)) facts.push_back(phrase("likeliest"));
  if (field.advised.contains(cell)) facts.push_back(phrase("best shot"));
  return joined({cell, ", ", listed(facts)});
}

Phrase ships_left(const FieldState& field) {
  std::string lengths;
  for (const ListedShip& ship : field.list()) {
    if (!ship.present) continue;
    lengths += ' ' + std::to_string(ship.length);
    if (ship.number) lengths += {' ', '(', ship_letter(*ship.number), ')'};
  }
  const Phrase left = phrase("Ships left: %1", lengths.empty() ? "0" : lengths.substr(1));
  if (field.unlisted_kills() == 0) return left;
  return joined({left, ". ", phrase("Sunk among them: %1", field.unlisted_kills())});
}

}  // namespace seabattle::play
