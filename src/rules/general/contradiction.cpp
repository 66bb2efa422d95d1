// The plain reasons why no fleet fits a position.

#include <algorithm>

#include "base/phrase.h"
#include "rules/general/fleet.h"
#include "rules/general/position.h"
#include "rules/general/room.h"

namespace seabattle::general {
namespace {

CellSet cells_of_all(std::span<const Ship> ships) {
  CellSet cells;
  for (const Ship ship : ships) cells |= ship.cells();
  return cells;
}

std::optional<Problem> misplaced_hit(Cell hit, const Position& position) {
  const CellSet around = position.rules().zone({hit});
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

std::optional<Problem> misnamed_ship(const Position& position, std::span<const Ship> places) {
  for (int number = 0; number < position.rules().ship_count(); ++number) {
    const CellSet told = position.told_cells(number);
    const auto holds_them = [&](Ship ship) {
      return ship.length() == position.rules().ships()[number] && ship.cells().contains(told);
    };
    if (!told.empty() && std::ranges::none_of(places, holds_them)) {
      return problem("the ship %1 cannot lie on all the hits that name it",
                     std::string{ship_letter(number)});
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Problem> Position::contradiction() const {
  if (false_answer_) {
    return problem("the ship that sank at %1 does not fit the hits before it", *false_answer_);
  }
  auto plain = rules_.touch() == Touch::any ? contradiction_touching() : contradiction_apart();
  return plain ? plain : contradiction_in_room();
}

std::optional<Problem> Position::contradiction_apart() const {
  const Result<std::vector<Ship>> ships = find_ships(rules_, sunk_);
  if (!ships) return problem("among the sunk ships, %1", ships.error());
  ShipCounts left = rules_.full_fleet();
  for (const Ship wreck : *ships) --left[wreck.length()];
  if (left != afloat_) return problem("two ships that were sunk one after the other touch");

  for (const Cell hit : hits_) {
    if (auto misplaced = misplaced_hit(hit, *this)) return misplaced;
  }
  return std::nullopt;
}

std::optional<Problem> Position::contradiction_touching() const {
  if (struck().size() > rules_.ship_cells()) {
    return problem("there are more hits than the %n cell(s) of the fleet", rules_.ship_cells());
  }
  const CellSet left_over = unparted_ - cells_of_all(possible_wrecks());
  if (!left_over.empty()) return problem("no ship fits the sunk cell at %1", left_over.first());
  return std::nullopt;
}

std::optional<Problem> Position::contradiction_in_room() const {
  // A server asks after every answer. So the many places that are clear of all hits are only
  // counted.
  const CellSet open = rules_.cells() - misses_ - rules_.zone(sunk_);
  const CellSet clear = open - rules_.zone(hits_);
  CellSet reach = hits_;
  std::vector<Ship> places;
  ShipCounts room;
  for (int length = 1; length <= kLongestShip; ++length, reach = reach.with_sides()) {
    if (afloat_[length] == 0) continue;
    room[length] = Room(clear, length).size();
    Room(open & reach, length).for_each([&](Ship ship) {
      if (!ship.cells().meets(hits_) || !allows(ship)) return;
      places.push_back(ship);
      ++room[length];
    });
  }

  if (!hits_.empty() || rules_.tell() == Tell::ship) {
    for (const Ship wreck : possible_wrecks()) places.push_back(wreck);
    const CellSet left_over = hits_ - cells_of_all(places);
    if (!left_over.empty()) {
      return problem("no ship still afloat fits the hit at %1 without being sunk",
                     left_over.first());
    }
    if (auto misnamed = misnamed_ship(*this, places)) return misnamed;
  }

  // A ship that has no room may be one of those that sank without telling their length.
  int excused = doubtful_kills() + unparted_.size();
  for (int length = kLongestShip; length >= 1; --length) {
    excused -= std::max(0, afloat_[length] - room[length]);
    if (excused < 0) return problem("no room is left for a ship of %n cell(s)", length);
  }
  return std::nullopt;
}

}  // namespace seabattle::general
