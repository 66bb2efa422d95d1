#include "engine/general/counting/sampling.h"

#include <algorithm>
#include <cmath>

#include "base/random.h"
#include "rules/general/room.h"

namespace seabattle::general {
namespace {

/// Draws fleets a ship at a time. A fleet weighs the inverse of its chance of being drawn, so that
/// the mean weight is the number of fleets (sequential importance sampling).
class FleetDrawer {
 public:
  explicit FleetDrawer(const Puzzle& puzzle) : puzzle_(puzzle), covering_(Cell::kCount) {
    ShipCounts places;
    for (const Ship ship : puzzle.places) ++places[ship.length()];
    for (int place = 0; place < std::ssize(puzzle.places); ++place) {
      const Ship ship = puzzle.places[place];
      const CellSet hits = ship.cells() & puzzle.to_cover;
      room_ |= ship.cells();
      place_numbers_[key(ship)] = static_cast<std::int16_t>(place);
      // Each further hit that it covers spares another ship from lying there by chance.
      constexpr double kSpared = 4;
      const double promise = std::pow(kSpared, hits.size()) / places[ship.length()];
      for (const Cell hit : hits) covering_[hit.index()].push_back({ship.cells(), place, promise});
    }
  }

  /// The weight is 0 at a dead end.
  double draw(Random& random) {
    fleet_.clear();
    stock_ = puzzle_.ships;
    free_ = room_;
    double weight = 1;
    while (weight > 0 && free_.meets(puzzle_.to_cover)) weight *= cover_first_hit(random);
    for (int length = kLongestShip; length >= 1; --length) {
      while (weight > 0 && stock_[length] > 0) weight *= drop(length, random);
    }
    return weight;
  }

  /// The puzzle's places that the last fleet took.
  const std::vector<int>& fleet() const { return fleet_; }

 private:
  struct Cover {
    CellSet cells;
    int place;
    double promise;
  };

  static int key(Ship ship) {
    const int shape = (2 * (ship.length() - 1)) + static_cast<int>(ship.direction());
    return (shape * Cell::kCount) + ship.origin().index();
  }

  double cover_first_hit(Random& random) {
    const std::vector<Cover>& covers = covering_[(free_ & puzzle_.to_cover).first().index()];
    chances_.clear();
    double total = 0;
    for (const auto& [cells, place, promise] : covers) {
      const int ships = stock_[puzzle_.places[place].length()];
      chances_.push_back(free_.contains(cells) ? ships * promise : 0);
      total += chances_.back();
    }
    if (total == 0) return 0;
    const int chosen = random.weighted(chances_);
    put(covers[chosen].place);
    return total / chances_[chosen];
  }

  double drop(int length, Random& random) {
    const Room room(free_, length);
    if (room.size() == 0) return 0;
    // Ships of one length could have come in any order.
    const double ways = static_cast<double>(room.size()) / stock_[length];
    put(place_numbers_[key(room[random.below(room.size())])]);
    return ways;
  }

  void put(int place) {
    const Ship ship = puzzle_.places[place];
    fleet_.push_back(place);
    --stock_[ship.length()];
    free_ -= puzzle_.rules.zone(ship.cells());
  }

  const Puzzle& puzzle_;
  CellSet room_;
  std::array<std::int16_t, std::size_t{2} * kLongestShip * Cell::kCount> place_numbers_{};
  std::vector<std::vector<Cover>> covering_;

  std::vector<int> fleet_;
  ShipCounts stock_;
  CellSet free_;
  std::vector<double> chances_;
};

/// `squares` is a tally of the squared weights.
float widest_margin(const Puzzle& puzzle, const Tally<double>& sums, const Tally<double>& squares) {
  PerCell<double> cell_sums;
  PerCell<double> cell_squares;
  for (int place = 0; place < puzzle.afloat_places; ++place) {
    for (const Cell cell : puzzle.places[place].cells()) {
      cell_sums[cell] += sums.places[place];
      cell_squares[cell] += squares.places[place];
    }
  }
  // A few heavy fleets look surer than they are, so the margin is never below that of a small
  // sample with no ship at all on some cell.
  const double effective_draws = sums.fleets * sums.fleets / squares.fleets;
  double widest = 3 / effective_draws;
  for (const Cell cell : puzzle.rules.cells()) {
    const double chance = cell_sums[cell] / sums.fleets;
    const double spread =
        (cell_squares[cell] * (1 - (2 * chance))) + (squares.fleets * chance * chance);
    widest = std::max(widest, 2 * std::sqrt(std::max(spread, 0.0)) / sums.fleets);
  }
  return static_cast<float>(std::min(widest, 1.0));
}

}  // namespace

Estimate estimate_by_sampling(const Puzzle& puzzle, std::int64_t work) {
  constexpr std::int64_t kWorkForShip = 150;
  FleetDrawer drawer(puzzle);
  Random random(puzzle.to_cover.hash() + puzzle.places.size());
  Tally<double> sums{.places = std::vector<double>(puzzle.places.size())};
  Tally<double> squares = sums;
  double draws = 0;
  for (; work > 0; work -= kWorkForShip * (std::ssize(drawer.fleet()) + 1)) {
    ++draws;
    const double weight = drawer.draw(random);
    if (weight == 0) continue;
    sums.fleets += weight;
    squares.fleets += weight * weight;
    for (const int place : drawer.fleet()) {
      sums.places[place] += weight;
      squares.places[place] += weight * weight;
    }
  }
  if (sums.fleets == 0) return {sums};

  const double variance = (squares.fleets / (sums.fleets * sums.fleets)) - (1 / draws);
  Estimate estimate{sums, widest_margin(puzzle, sums, squares),
                    static_cast<float>(2 * std::sqrt(std::max(variance, 0.0)))};
  estimate.tally.fleets /= draws;
  for (double& fleets : estimate.tally.places) fleets /= draws;
  return estimate;
}

}  // namespace seabattle::general
