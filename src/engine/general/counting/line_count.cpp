#include "engine/general/counting/line_count.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "engine/general/counting/lines.h"

namespace seabattle::general {
namespace {

constexpr int kNowhere = Lines::kNowhere;

/// A number for each set of the ships that lie along the lines.
template <unsigned Sets>
using Sums = std::array<double, Sets>;

/// Calls `visit(a, b)` for each two sets with no ship in common. It unrolls wholly.
template <unsigned Sets, unsigned A = 0, unsigned B = 0, class Visit>
[[gnu::always_inline]] inline void each_disjoint_pair(Visit visit) {
  if constexpr (Sets == 1) {
    visit(A, B);
  } else {
    each_disjoint_pair<Sets / 2, A, B>(visit);
    each_disjoint_pair<Sets / 2, A + (Sets / 2), B>(visit);
    each_disjoint_pair<Sets / 2, A, B + (Sets / 2)>(visit);
  }
}

/// Counts the fleets in which one or two chosen ships cross the lines, or none, and all the others
/// lie along them. For fixed offsets of the crossing ships, it goes from line to line. A *phase*
/// says how many cells of each have been passed.
template <unsigned Sets>
class CrossingCount {
 public:
  /// `crossing` is a set of ships, and stands for `copies` sets that differ only in numbering.
  CrossingCount(Lines& lines, std::span<const int> lengths, unsigned crossing, double copies)
      : lines_(lines), copies_(copies) {
    const unsigned along = ((1U << lengths.size()) - 1) & ~crossing;
    for (unsigned set = 1; set < Sets; ++set) sets_[set] = (sets_[set - 1] - along) & along;
    for (Crossing& each : ships_) {
      if (crossing == 0) break;
      each.ship = std::countr_zero(crossing);
      each.length = lengths[each.ship];
      crossing &= crossing - 1;
    }
    phases_ = (ships_[0].length + 1) * (ships_[1].length + 1);
    nodes_.resize(static_cast<std::size_t>(lines.count() + 1) * phases_);
  }

  void add_to(std::span<double> places) {
    const auto offsets = [this](int which) { return ships_[which].length > 0 ? lines_.length() : 1; };
    for (int first = 0; first < offsets(0); ++first) {
      if (!aim(ships_[0], first)) continue;
      for (int second = 0; second < offsets(1); ++second) {
        if (aim(ships_[1], second) && go_forward()) go_back(places);
      }
    }
  }

 private:
  struct Crossing {
    int ship = 0;
    int length = 0;  ///< 0 where fewer than two ships cross.
    int offset = kNowhere;
    int last_start = 0;
  };

  /// One crossing ship's part in a step.
  struct Move {
    int phase = 0;
    bool in_line = false;
    int starts = kNowhere;  ///< Its place, if this is its first cell.
  };

  struct Node {
    Sums<Sets> ways;  ///< From the first line to here.
    Sums<Sets> rest;  ///< From here to the end, by the set that has been placed so far.
    bool reached = false;
  };

  /// A line with the cells that the crossing ships take of it.
  struct Line {
    Lines::Filling* filling = nullptr;
    Sums<Sets> ways;
    Sums<Sets> worth;
  };

  struct Step {
    const Node* to;
    Node* from;
    Line* line;
    std::array<int, 2> starts;
  };

  bool aim(Crossing& crossing, int offset) const {
    if (crossing.length == 0) return true;
    crossing.offset = offset;
    crossing.last_start = lines_.count() - 1;
    while (crossing.last_start >= 0 &&
           lines_.crossing_place(crossing.ship, crossing.last_start, offset) == kNowhere) {
      --crossing.last_start;
    }
    return crossing.last_start >= 0;
  }

  template <class Visit>
  void each_move(const Crossing& crossing, int line, int phase, Visit visit) const {
    if (phase == crossing.length) return visit(Move{phase});
    if (phase > 0) return visit(Move{phase + 1, true});
    if (line < crossing.last_start) visit(Move{});
    const int place = lines_.crossing_place(crossing.ship, line, crossing.offset);
    if (place != kNowhere) visit(Move{1, true, place});
  }

  Node& node(int line, int first_phase, int second_phase) {
    return nodes_[(line * phases_) + (first_phase * (ships_[1].length + 1)) + second_phase];
  }

  Line& line_with(int line, bool first, bool second) {
    Line& found = taken_[line][(first ? 1 : 0) + (second ? 2 : 0)];
    if (found.filling != nullptr) return found;
    found.filling = &lines_.filling(line, first ? ships_[0].offset : kNowhere,
                                    second ? ships_[1].offset : kNowhere);
    for (unsigned set = 0; set < Sets; ++set) found.ways[set] = found.filling->ways[sets_[set]];
    found.worth = {};
    return found;
  }

  /// False if no fleet has the crossing ships at these offsets.
  bool go_forward() {
    steps_.clear();
    for (Node& each : nodes_) each.reached = false;
    node(0, 0, 0) = {.ways = {1}, .rest = {}, .reached = true};
    for (int line = 0; line < lines_.count(); ++line) {
      for (Line& each : taken_[line]) each.filling = nullptr;
      for (int first = 0; first <= ships_[0].length; ++first) {
        for (int second = 0; second <= ships_[1].length; ++second) leave(line, first, second);
      }
    }
    return nodes_.back().reached && nodes_.back().ways.back() > 0;
  }

  void leave(int line, int first_phase, int second_phase) {
    Node& from = node(line, first_phase, second_phase);
    if (!from.reached) return;
    each_move(ships_[0], line, first_phase, [&](Move first) {
      each_move(ships_[1], line, second_phase, [&](Move second) {
        if (first.in_line && second.in_line && ships_[0].offset == ships_[1].offset) return;
        Line& filled = line_with(line, first.in_line, second.in_line);
        Node& to = node(line + 1, first.phase, second.phase);
        if (!to.reached) to = {.ways = {}, .rest = {}, .reached = true};
        Sums<Sets> ways = to.ways;
        each_disjoint_pair<Sets>(
            [&](unsigned a, unsigned b) { ways[a + b] += from.ways[a] * filled.ways[b]; });
        to.ways = ways;
        steps_.push_back({&to, &from, &filled, {first.starts, second.starts}});
      });
    });
  }

  void go_back(std::span<double> places) {
    nodes_.back().rest.back() = copies_;
    for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) {
      Sums<Sets> rest = step->from->rest;
      Sums<Sets> worth{};
      each_disjoint_pair<Sets>([&](unsigned a, unsigned b) {
        rest[a] += step->line->ways[b] * step->to->rest[a + b];
        worth[b] += step->from->ways[a] * step->to->rest[a + b];
      });
      step->from->rest = rest;
      for (unsigned set = 0; set < Sets; ++set) step->line->worth[set] += worth[set];
      for (const int place : step->starts) {
        if (place == kNowhere) continue;
        places[place] += std::inner_product(worth.begin(), worth.end(), step->line->ways.begin(), 0.0);
      }
    }
    for (const auto& line : std::span(taken_).first(lines_.count())) {
      for (const Line& each : line) {
        if (each.filling == nullptr) continue;
        for (unsigned set = 0; set < Sets; ++set) each.filling->worth[sets_[set]] += each.worth[set];
      }
    }
  }

  Lines& lines_;
  double copies_;
  std::array<unsigned, Sets> sets_{};  ///< Each of our sets, as `Lines` numbers the ships.
  std::array<Crossing, 2> ships_;
  int phases_ = 0;
  std::vector<Node> nodes_;
  std::array<std::array<Line, 4>, kLargestSide> taken_;
  std::vector<Step> steps_;
};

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
      const int copies = std::popcount(crossing) <= most_crossing ? copies_of(crossing, lengths) : 0;
      if (copies > 0) count_crossing(lines, lengths, crossing, copies, tally.places);
    }
    lines.add_worth(tally.places);
  }
  for (double& fleets : tally.places) fleets /= numberings;
  tally.fleets = std::accumulate(tally.places.begin(), tally.places.end(), 0.0) / ships;
  return tally;
}

}  // namespace seabattle::general
