#include "engine/general/expert/endgame.h"

#include <algorithm>
#include <bit>

namespace seabattle::general {
namespace {

/// Lists the fleets that solve a puzzle, as their places, unless they are too many.
class FleetLister {
 public:
  FleetLister(const Puzzle& puzzle, int most_fleets)
      : puzzle_(puzzle),
        stock_(puzzle.ships),
        fleets_left_(most_fleets),
        steps_left_(most_fleets * 400) {}

  /// One fleet after another.
  std::optional<std::vector<Ship>> list() {
    if (!add_ships(puzzle_.rules.cells(), 0)) return std::nullopt;
    return std::move(found_);
  }

 private:
  /// Hits are covered first. The other ships then come in the order of the places, from `first`.
  bool add_ships(const CellSet& free, std::size_t first) {
    const CellSet hits = free & puzzle_.to_cover;
    if (stock_.total() == 0) {
      if (!hits.empty()) return true;
      found_.insert(found_.end(), fleet_.begin(), fleet_.end());
      --fleets_left_;
      return fleets_left_ >= 0;
    }
    steps_left_ -= static_cast<int>(puzzle_.places.size() - first);
    for (std::size_t place = first; place < puzzle_.places.size() && steps_left_ > 0; ++place) {
      const Ship ship = puzzle_.places[place];
      if (stock_[ship.length()] == 0 || (!hits.empty() && !ship.covers(hits.first()))) continue;
      if (!free.contains(ship.cells())) continue;
      fleet_.push_back(ship);
      --stock_[ship.length()];
      if (!add_ships(free - puzzle_.rules.zone(ship.cells()), hits.empty() ? place + 1 : 0))
        return false;
      ++stock_[ship.length()];
      fleet_.pop_back();
    }
    return steps_left_ > 0;
  }

  const Puzzle& puzzle_;
  ShipCounts stock_;
  int fleets_left_;
  int steps_left_;
  std::vector<Ship> fleet_;
  std::vector<Ship> found_;
};

/// Plays against all fleets at once. The cells that matter are numbered, and a set is a word.
class Playout {
 public:
  static constexpr int kMostCells = 64;

  Playout(const Position& position, const CellSet& cells, std::span<const Ship> ships,
          std::size_t each)
      : tell_(position.rules().tell()), each_(each) {
    int count = 0;
    for (const Cell cell : cells) numbers_[cell] = count++;
    for (const Ship ship : ships) {
      const CellSet struck = ship.cells() & position.struck();
      Target target{.length = ship.length(),
                    .place = (ship.origin().index() * 2) + static_cast<int>(ship.direction())};
      if (!struck.empty()) target.known_by = kMostCells + struck.first().index();
      for (const Cell cell : ship.cells() - struck) target.cells |= Cells{1} << numbers_[cell];
      targets_.push_back(target);
    }
    for (std::size_t first = 0; first < ships.size(); first += each) {
      Hypothesis fleet{.first_ship = first};
      for (const Target& target : std::span(targets_).subspan(first, each))
        fleet.cells |= target.cells;
      fleets_.push_back(fleet);
    }
  }

  /// Summed over the fleets.
  int misses_after(Cell shot) { return fire(fleets_, 0, numbers_[shot]); }

 private:
  using Cells = std::uint64_t;

  struct Target {
    Cells cells = 0;  ///< Those not yet hit.
    int length;
    int place;
    int known_by = 0;  ///< One of its earlier hits, which stands for its letter.
  };

  struct Hypothesis {
    Cells cells = 0;
    std::size_t first_ship;
    int response = 0;
  };

  /// A number that is the same for two fleets just if their responses are. 0 is a miss.
  int response(const Hypothesis& fleet, Cells fired, Cells shot) const {
    if ((fleet.cells & shot) == 0) return 0;
    const Target& ship =
        *std::ranges::find_if(std::span(targets_).subspan(fleet.first_ship, each_),
                              [shot](const Target& each) { return (each.cells & shot) != 0; });
    const bool sunk = (ship.cells & ~(fired | shot)) == 0;
    int told = 0;
    if (tell_ == Tell::ship) {
      const int letter = ship.known_by != 0 ? ship.known_by : std::countr_zero(ship.cells & fired);
      told = ship.length + (16 * letter);
    } else if (sunk && tell_ != Tell::sunk) {
      told = ship.length + (tell_ == Tell::cells ? 16 * ship.place : 0);
    }
    return (4 * told) + (sunk ? 2 : 1);
  }

  int fire(std::span<Hypothesis> fleets, Cells fired, int cell) const {
    const Cells shot = Cells{1} << cell;
    for (Hypothesis& fleet : fleets) fleet.response = response(fleet, fired, shot);
    int misses = 0;
    while (!fleets.empty()) {
      const int heard = fleets.front().response;
      const auto others = std::ranges::partition(
          fleets, [heard](const Hypothesis& fleet) { return fleet.response == heard; });
      const std::span<Hypothesis> alike = fleets.first(fleets.size() - others.size());
      misses += (heard == 0 ? static_cast<int>(alike.size()) : 0) + play_on(alike, fired | shot);
      fleets = fleets.last(others.size());
    }
    return misses;
  }

  int play_on(std::span<Hypothesis> fleets, Cells fired) const {
    if (fleets.size() == 1) return 0;
    std::array<std::int16_t, kMostCells> counts{};
    for (const Hypothesis& fleet : fleets) {
      for (Cells rest = fleet.cells & ~fired; rest != 0; rest &= rest - 1)
        ++counts[std::countr_zero(rest)];
    }
    const auto likeliest = std::ranges::max_element(counts) - counts.begin();
    return counts[likeliest] == 0 ? 0 : fire(fleets, fired, static_cast<int>(likeliest));
  }

  Tell tell_;
  std::size_t each_;
  PerCell<int> numbers_;
  std::vector<Target> targets_;
  std::vector<Hypothesis> fleets_;
};

}  // namespace

std::optional<Cell> best_played_out(const Position& position, const Puzzle& puzzle,
                                    std::span<const Cell> shots, int most_fleets) {
  const std::optional<std::vector<Ship>> ships = FleetLister(puzzle, most_fleets).list();
  if (!ships || ships->empty()) return std::nullopt;
  CellSet cells;
  for (const Ship ship : *ships) cells |= ship.cells() - position.struck();
  if (cells.size() > Playout::kMostCells) return std::nullopt;

  Playout playout(position, cells, *ships, puzzle.ships.total());
  std::optional<Cell> best;
  int fewest = 0;
  for (const Cell shot : shots) {
    if (!cells.contains(shot)) continue;
    const int misses = playout.misses_after(shot);
    if (best && misses >= fewest) continue;
    best = shot;
    fewest = misses;
  }
  return best;
}

}  // namespace seabattle::general
