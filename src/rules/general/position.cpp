#include "rules/general/position.h"

#include <algorithm>
#include <bitset>
#include <type_traits>

#include "rules/general/room.h"

namespace seabattle::general {
namespace {

static_assert(std::is_trivially_copyable_v<Position>);

/// Whether shorter ships, end to end, could look like one of that length.
bool could_be_several(int length, const RuleSet& rules) {
  std::bitset<kLongestShip + 1> sums = 1;
  for (const int shorter : rules.ships()) {
    if (shorter < length) sums |= sums << shorter;
  }
  return sums[length];
}

CellSet common_cells(std::span<const Ship> places) {
  CellSet common = places.front().cells();
  for (const Ship place : places) common &= place.cells();
  return common;
}

}  // namespace

Position::Position(const RuleSet& rules, const CellSet& misses, const CellSet& hits, CellSet sunk)
    : Position(rules) {
  assert(!misses.meets(hits | sunk) && !hits.meets(sunk));
  misses_ = misses;
  while (!sunk.empty()) {
    const CellSet group = sunk.group_at(sunk.first());
    sunk -= group;
    if (rules.touch() != Touch::any) {
      sink_group(group);
    } else if (Ship::from_cells(group) && !could_be_several(group.size(), rules)) {
      sink_touching(group.first(), group, group.size());
    } else {
      unparted_ |= group;
    }
    sunk_ |= group;
  }
  hits_ = hits;
}

std::optional<Position> Position::from_marks(const RuleSet& rules, std::string_view marks) {
  if (std::ssize(marks) != rules.cell_count() ||
      marks.find_first_not_of(".ox#") != std::string_view::npos) {
    return std::nullopt;
  }
  const auto marked = [&](char mark) {
    CellSet cells;
    for (const Cell cell : rules.cells()) {
      if (marks[rules.number_of(cell)] == mark) cells.insert(cell);
    }
    return cells;
  };
  return Position(rules, marked('o'), marked('x'), marked('#'));
}

void Position::record(Cell shot, const Response& response) {
  assert(rules_.has(shot));
  if (misses_.contains(shot) || hits_.contains(shot) || sunk_.contains(shot)) return;
  if (response.answer == Answer::miss) {
    misses_.insert(shot);
    return;
  }
  hits_.insert(shot);
  const Told& told = response.told;
  if (told.ship) note_ship(*told.ship, shot);
  if (response.answer != Answer::kill) return;

  int length = told.length.value_or(0);
  if (told.wreck) length = told.wreck->length();
  if (told.ship) length = rules_.ships()[*told.ship];
  if (rules_.touch() != Touch::any) {
    sink_apart(shot, told, length);
    return;
  }
  CellSet within = hits_;
  if (told.wreck) within &= told.wreck->covers(shot) ? told.wreck->cells() : CellSet();
  for (int other = 0; other < rules_.ship_count() && told.ship; ++other) {
    if (other != *told.ship) within -= told_cells(other);
  }
  sink_touching(shot, within, length);
}

void Position::note_ship(int number, Cell shot) {
  const auto [first, last] = told_[number].value_or(Box{shot, shot});
  told_[number] = {{std::min(first.column(), shot.column()), std::min(first.row(), shot.row())},
                   {std::max(last.column(), shot.column()), std::max(last.row(), shot.row())}};
}

CellSet Position::told_cells(int number) const {
  if (!told_[number]) return {};
  const auto [first, last] = *told_[number];
  return CellSet::rectangle(first, last.column() - first.column() + 1,
                            last.row() - first.row() + 1);
}

void Position::sink_group(const CellSet& group) {
  hits_ -= group;
  sunk_ |= group;
  const int length = group.size();
  if (length <= kLongestShip && afloat_[length] > 0) --afloat_[length];
}

void Position::sink_apart(Cell shot, const Told& told, int length) {
  const CellSet group = hits_.group_at(shot);
  sink_group(group);
  const bool is_false =
      (length != 0 && length != group.size()) || (told.wreck && told.wreck->cells() != group);
  if (is_false && !false_answer_) false_answer_ = shot;
}

void Position::sink_touching(Cell shot, const CellSet& within, int length) {
  hits_.erase(shot);
  sunk_.insert(shot);
  bool possible = !all_sunk() && within.contains(shot) && length <= kLongestShip &&
                  (length == 0 || afloat_[length] > 0);
  if (possible) {
    kills_[kill_count_] = Kill(shot, within, length);
    ++kill_count_;
    if (length != 0) --afloat_[length];
    possible = narrow_kills();
  }
  if (!possible && !false_answer_) false_answer_ = shot;
  if (all_sunk() && struck().size() == rules_.ship_cells()) {
    sunk_ |= hits_;
    hits_ = {};
  }
}

/// Draws what plainly follows from the kills together. False if one is left without a place.
bool Position::narrow_kills() {
  const std::span<Kill> all = std::span(kills_).first(kill_count_);
  for (bool changed = true; changed;) {
    const std::array<Kill, kMostShips> before = kills_;
    for (Kill& kill : all) {
      const std::vector<Ship> places = kill.places(afloat_);
      if (places.empty()) return false;
      if (kill.length() == 0 && places.front().length() == places.back().length()) {
        kill.settle_length(places.front().length());
        --afloat_[kill.length()];
      }
      const CellSet certain = common_cells(places);
      hits_ -= certain;
      sunk_ |= certain;
      for (Kill& other : all) {
        if (&other != &kill) other.keep_off(certain);
      }
    }
    changed = kills_ != before;
  }
  return true;
}

int Position::doubtful_kills() const {
  return static_cast<int>(std::ranges::count(kills(), 0, &Kill::length));
}

int Position::ships_afloat() const {
  if (!unparted_.empty() && sunk_.size() >= rules_.ship_cells()) return 0;
  return afloat_.total() - doubtful_kills();
}

bool Position::allows(Ship ship) const {
  if (afloat_[ship.length()] == 0 || !rules_.has(ship.tail())) return false;
  const CellSet cells = ship.cells();
  if (cells.meets(misses_) || hits_.contains(cells)) return false;
  const CellSet zone = rules_.zone(cells);
  return !zone.meets(sunk_) && cells.contains(zone & hits_);
}

std::vector<Ship> Position::allowed_ships() const {
  const CellSet room = rules_.cells() - misses_ - rules_.zone(sunk_);
  const CellSet near_hits = rules_.zone(hits_);
  std::vector<Ship> ships;
  ships.reserve(8 * static_cast<std::size_t>(room.size()));
  for (int length = 1; length <= kLongestShip; ++length) {
    if (afloat_[length] == 0) continue;
    Room(room, length).for_each([&](Ship ship) {
      if (near_hits.empty() || !ship.cells().meets(near_hits) || allows(ship))
        ships.push_back(ship);
    });
  }
  return ships;
}

std::vector<Ship> Position::wrecks() const {
  std::vector<Ship> ships;
  for (const Kill& kill : kills()) {
    const std::vector<Ship> places = kill.places(afloat_);
    if (places.size() == 1) ships.push_back(places.front());
  }
  for (CellSet rest = rules_.touch() == Touch::any ? CellSet() : sunk_; !rest.empty();) {
    const CellSet group = rest.group_at(rest.first());
    rest -= group;
    if (const std::optional<Ship> ship = Ship::from_cells(group)) ships.push_back(*ship);
  }
  return ships;
}

std::vector<Ship> Position::possible_wrecks() const {
  if (rules_.touch() != Touch::any) return wrecks();
  std::vector<Ship> ships;
  for (const Kill& kill : kills()) {
    for (const Ship place : kill.places(afloat_)) ships.push_back(place);
  }
  for (int length = 1; length <= kLongestShip && !unparted_.empty(); ++length) {
    for (const Ship place : rules_.places(length)) {
      if (afloat_[length] > 0 && unparted_.contains(place.cells())) ships.push_back(place);
    }
  }
  return ships;
}

std::string Position::marks() const {
  std::string marks(rules_.cell_count(), '.');
  for (const Cell cell : misses_) marks[rules_.number_of(cell)] = 'o';
  for (const Cell cell : hits_) marks[rules_.number_of(cell)] = 'x';
  for (const Cell cell : sunk_) marks[rules_.number_of(cell)] = '#';
  return marks;
}

}  // namespace seabattle::general
