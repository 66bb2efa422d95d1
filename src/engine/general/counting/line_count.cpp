#include "engine/general/counting/line_count.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "engine/general/counting/crossing_count.h"

namespace seabattle::general {
namespace {

template <unsigned Sets = 1U << kMostShipsByLines>
void count_crossing(Lines& lines, std::span<const int> lengths, unsigned crossing, double copies,
                    std::span<double> places) {
  if (Sets == 1U << (lengths.size() - std::popcount(crossing))) {
    CrossingCount<Sets>(lines, lengths, crossing, copies).add_to(places);
  } else if constexpr (Sets > 2) {
    count_crossing<Sets / 2>(lines, lengths, crossing, copies, places);
  }
}

/// How many sets of ships have the same lengths as this one. 0 unless it is the first of them.
int copies_of(unsigned set, std::span<const int> lengths) {
  const auto lengths_in = [lengths](unsigned ships) {
    ShipCounts counts;
    for (; ships != 0; ships &= ships - 1) ++counts[lengths[std::countr_zero(ships)]];
    return counts;
  };
  int copies = 0;
  for (unsigned other = 0; other < 1U << lengths.size(); ++other) {
    if (lengths_in(other) != lengths_in(set)) continue;
    if (other < set) return 0;
    ++copies;
  }
  return copies;
}

}  // namespace

std::int64_t work_by_lines(const Puzzle& puzzle) {
  // Nearly all of it is for two crossing ships, and grows with both their places.
  const auto places = std::ssize(puzzle.places);
  int cells = 0;
  for (int length = 1; length <= kLongestShip; ++length) cells += length * puzzle.ships[length];
  int kinds = 0;
  for (int length = 1; length <= kLongestShip; ++length) kinds += puzzle.ships[length] > 0 ? 1 : 0;
  if (puzzle.ships.total() < 4) return places * 1000;
  const std::int64_t each = places / kinds;
  return each * each * cells * cells * (puzzle.ships.total() == 4 ? 1 : 2) / 2;
}

Tally<double> count_by_lines(const Puzzle& puzzle) {
  std::vector<int> lengths;
  double numberings = 1;
  for (int length = 1; length <= kLongestShip; ++length) {
    for (int ship = 1; ship <= puzzle.ships[length]; ++ship) {
      lengths.push_back(length);
      numberings *= ship;
    }
  }
  const auto ships = static_cast<int>(lengths.size());
  Tally<double> tally{.places = std::vector<double>(puzzle.places.size())};
  for (const Direction along : {Direction::across, Direction::down}) {
    // A fleet is counted along the direction that most of its ships take, and across on a tie.
    const int most_crossing = along == Direction::across ? ships / 2 : (ships - 1) / 2;
    Lines lines(puzzle, lengths, along);
    for (unsigned crossing = 0; crossing < 1U << ships; ++crossing) {
      const int copies =
          std::popcount(crossing) <= most_crossing ? copies_of(crossing, lengths) : 0;
      if (copies > 0) count_crossing(lines, lengths, crossing, copies, tally.places);
    }
    lines.add_worth(tally.places);
  }
  for (double& fleets : tally.places) fleets /= numberings;
  tally.fleets = std::accumulate(tally.places.begin(), tally.places.end(), 0.0) / ships;
  return tally;
}

}  // namespace seabattle::general
