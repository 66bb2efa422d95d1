#include "rules/general/fleet.h"

#include <algorithm>
#include <functional>

#include "base/phrase.h"
#include "rules/miscount.h"

namespace seabattle::general {
namespace {

Problem misshapen(const RuleSet& rules, const CellSet& group) {
  const Cell origin = group.first();
  const auto in_row = [origin](Cell cell) { return cell.row() == origin.row(); };
  const auto in_column = [origin](Cell cell) { return cell.column() == origin.column(); };
  if (std::ranges::all_of(group, in_row) || std::ranges::all_of(group, in_column)) {
    return problem("the ship at %1 has %n cell(s); the longest allowed has %2", origin,
                   std::ranges::max(rules.ships()), group.size());
  }
  return problem("the ship at %1 is not straight, or touches another", origin);
}

/// The longest ships of which there are more than allowed, or with `std::less` fewer.
template <class Compare>
std::optional<Problem> find_miscount(const RuleSet& rules, std::span<const Ship> ships,
                                     Compare is_wrong) {
  ShipCounts found;
  for (const Ship ship : ships) ++found[ship.length()];
  const ShipCounts proper = rules.full_fleet();
  for (int length = kLongestShip; length >= 1; --length) {
    if (is_wrong(found[length], proper[length])) {
      return miscount(found[length], length, proper[length]);
    }
  }
  return std::nullopt;
}

CellSet cells_marked(const RuleSet& rules, std::string_view marks, char mark) {
  CellSet cells;
  for (std::size_t at = marks.find(mark); at != std::string_view::npos;
       at = marks.find(mark, at + 1)) {
    cells.insert(rules.cell_at(static_cast<int>(at)));
  }
  return cells;
}

Result<Fleet> fleet_of_letters(const RuleSet& rules, std::string_view marks) {
  const char last = ship_letter(rules.ship_count() - 1);
  const auto is_mark = [last](char mark) { return mark == '0' || (mark >= 'a' && mark <= last); };
  if (std::ssize(marks) != rules.cell_count() || !std::ranges::all_of(marks, is_mark)) {
    return problem("a fleet is %n mark(s), each 0 or a ship's letter from a to %1",
                   std::string{last}, rules.cell_count());
  }
  std::vector<Ship> ships;
  for (int number = 0; number < rules.ship_count(); ++number) {
    const std::string letter{ship_letter(number)};
    const CellSet cells = cells_marked(rules, marks, letter[0]);
    if (cells.size() != rules.ships()[number]) {
      return problem("the ship %1 has %n cell(s), and must have %2", letter, rules.ships()[number],
                     cells.size());
    }
    const std::optional<Ship> ship = Ship::from_cells(cells);
    if (!ship) return problem("the ship %1 is not straight, or has a gap", letter);
    ships.push_back(*ship);
  }
  return Fleet::from_ships(rules, ships);
}

}  // namespace

Fleet::Fleet(const seabattle::Fleet& classic) : cells_(classic.cells()) {
  std::ranges::copy(classic.ships(), ships_.begin());
}

Fleet::Fleet(const RuleSet& rules, std::span<const Ship> legal_ships) : rules_(rules) {
  std::array<Ship, kMostShips> store;
  std::span<Ship> left = std::span(store).first(legal_ships.size());
  std::ranges::copy(legal_ships, left.begin());
  // Where no answer names a ship, those of one length are alike, and so their fleets are equal.
  if (rules.tell() != Tell::ship) std::ranges::sort(left);
  for (int number = 0; number < rules.ship_count(); ++number) {
    const auto ship = std::ranges::find(left, rules.ships()[number], &Ship::length);
    ships_[number] = *ship;
    cells_ |= ship->cells();
    std::shift_right(left.begin(), ship + 1, 1);
    left = left.subspan(1);
  }
}

Result<Fleet> Fleet::from_ships(const RuleSet& rules, std::span<const Ship> ships) {
  CellSet cells;
  for (const Ship ship : ships) {
    if (!rules.has(ship.tail())) return problem("the ship at %1 leaves the board", ship.origin());
    if (ship.cells().meets(cells)) return problem("the ship at %1 crosses another", ship.origin());
    if (rules.zone(ship.cells()).meets(cells)) {
      return problem("the ship at %1 touches another", ship.origin());
    }
    cells |= ship.cells();
  }
  if (auto wrong = find_miscount(rules, ships, std::not_equal_to{})) return *wrong;
  return Fleet(rules, ships);
}

Result<Fleet> Fleet::from_cells(const RuleSet& rules, const CellSet& cells) {
  if (rules.touch() == Touch::any) {
    return problem("where ships may touch, each needs its own letter");
  }
  const Result<std::vector<Ship>> ships = find_ships(rules, cells);
  if (!ships) return ships.error();
  if (auto too_few = find_miscount(rules, *ships, std::less{})) return *too_few;
  return Fleet(rules, *ships);
}

Result<Fleet> Fleet::from_marks(const RuleSet& rules, std::string_view marks) {
  const bool binary = std::ranges::all_of(marks, [](char c) { return c == '0' || c == '1'; });
  const bool lettered = !binary && !rules.is_classic() && marks.find('1') == std::string_view::npos;
  if (rules.needs_letters() || lettered) return fleet_of_letters(rules, marks);
  if (!binary || std::ssize(marks) != rules.cell_count()) {
    return problem("a fleet is %n digit(s), each 0 or 1", rules.cell_count());
  }
  return from_cells(rules, cells_marked(rules, marks, '1'));
}

std::string Fleet::marks() const {
  std::string marks(rules_.cell_count(), '0');
  for (int number = 0; number < rules_.ship_count(); ++number) {
    const Ship ship = ships_[number];
    const char mark = rules_.needs_letters() ? ship_letter(number) : '1';
    for (int i = 0; i < ship.length(); ++i) marks[rules_.number_of(ship[i])] = mark;
  }
  return marks;
}

Response Fleet::answer(Cell shot, CellSet earlier) const {
  if (!cells_.contains(shot) || earlier.contains(shot)) return Answer::miss;
  earlier.insert(shot);
  const auto ship = std::ranges::find_if(ships(), [shot](Ship s) { return s.covers(shot); });
  const bool sunk = earlier.contains(ship->cells());
  Told told;
  if (rules_.tell() == Tell::ship) told.ship = static_cast<std::uint8_t>(ship - ships().begin());
  if (rules_.tell() == Tell::length && sunk)
    told.length = static_cast<std::uint8_t>(ship->length());
  if (rules_.tell() == Tell::cells && sunk) told.wreck = *ship;
  return {sunk ? Answer::kill : Answer::hit, told};
}

Result<std::vector<Ship>> find_ships(const RuleSet& rules, CellSet cells) {
  std::vector<Ship> ships;
  ships.reserve(rules.ship_count());
  const int longest = std::ranges::max(rules.ships());
  while (!cells.empty()) {
    const CellSet group = cells.group_at(cells.first());
    const std::optional<Ship> ship = Ship::from_cells(group);
    if (!ship || ship->length() > longest) return misshapen(rules, group);
    if (!rules.has(ship->tail())) return problem("the ship at %1 leaves the board", ship->origin());
    cells -= group;
    if (const CellSet touched = rules.zone(group) & cells; !touched.empty()) {
      const Cell ours = (CellSet{touched.first()}.with_border() & group).first();
      return problem("the ships at %1 and %2 touch", ours, touched.first());
    }
    ships.insert(std::ranges::upper_bound(ships, ship->length(), std::greater{}, &Ship::length),
                 *ship);
  }
  if (auto too_many = find_miscount(rules, ships, std::greater{})) return *too_many;
  return ships;
}

}  // namespace seabattle::general
