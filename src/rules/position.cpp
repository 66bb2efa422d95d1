#include "rules/position.h"

#include "base/phrase.h"

namespace seabattle {
namespace {

std::optional<Problem> misplaced_hit(Cell hit, const Position& position) {
  const CellSet around = CellSet{hit}.with_border();
  if (around.meets(position.sunk())) {
    return problem("the hit at %1 touches the sunk ship at %2", hit,
                   (around & position.sunk()).first());
  }
  const CellSet diagonal = (around - CellSet{hit}.with_sides()) & position.hits();
  if (!diagonal.empty()) {
    return problem("the hits at %1 and %2 touch at a corner", hit, diagonal.first());
  }
  return std::nullopt;
}

}  // namespace

Position::Position(CellSet misses, CellSet hits, CellSet sunk) : misses_(misses), hits_(hits) {
  assert(!misses.meets(hits | sunk) && !hits.meets(sunk));
  while (sunk != sunk_) sink(sunk.group_at((sunk - sunk_).first()));
}

std::optional<Position> Position::from_marks(std::string_view marks) {
  if (marks.size() != Cell::kCount || marks.find_first_not_of(".ox#") != std::string_view::npos) {
    return std::nullopt;
  }
  const auto marked = [marks](char mark) {
    CellSet cells;
    for (const Cell cell : CellSet::all()) {
      if (marks[cell.index()] == mark) cells.insert(cell);
    }
    return cells;
  };
  return Position(marked('o'), marked('x'), marked('#'));
}

void Position::record(Cell shot, Answer answer) {
  if (fired().contains(shot)) return;
  (answer == Answer::miss ? misses_ : hits_).insert(shot);
  if (answer == Answer::kill) sink(hits_.group_at(shot));
}

void Position::sink(CellSet ship) {
  hits_ -= ship;
  sunk_ |= ship;
  const int length = ship.size();
  if (length <= kLongestShip && afloat_[length] > 0) --afloat_[length];
}

std::vector<Ship> Position::allowed_ships() const {
  std::vector<Ship> ships;
  ships.reserve(Ship::kCount);
  for (const Ship ship : Ship::all()) {
    if (allows(ship)) ships.push_back(ship);
  }
  return ships;
}

std::optional<Problem> Position::contradiction() const {
  const Result<std::vector<Ship>> wrecks = find_ships(sunk_);
  if (!wrecks) return problem("among the sunk ships, %1", wrecks.error());
  ShipCounts left = ShipCounts::full_fleet();
  for (const Ship wreck : *wrecks) --left[wreck.length()];
  if (left != afloat_) return problem("two ships that were sunk one after the other touch");

  for (const Cell hit : hits_) {
    if (auto misplaced = misplaced_hit(hit, *this)) return misplaced;
  }

  CellSet coverable;
  ShipCounts places;
  for (const Ship ship : allowed_ships()) {
    coverable |= ship.cells();
    ++places[ship.length()];
  }
  if (!coverable.contains(hits_)) {
    return problem("no ship still afloat fits the hit at %1 without being sunk",
                   (hits_ - coverable).first());
  }
  for (int length = kLongestShip; length >= 1; --length) {
    if (places[length] < afloat_[length]) {
      return problem("no room is left for a ship of %n cell(s)", length);
    }
  }
  return std::nullopt;
}

std::string Position::marks() const {
  std::string marks(Cell::kCount, '.');
  for (const Cell cell : misses_) marks[cell.index()] = 'o';
  for (const Cell cell : hits_) marks[cell.index()] = 'x';
  for (const Cell cell : sunk_) marks[cell.index()] = '#';
  return marks;
}

}  // namespace seabattle
