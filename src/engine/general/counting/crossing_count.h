#pragma once

#include <algorithm>
#include <bit>

#include "engine/general/counting/lines.h"

namespace seabattle::general {

/// Calls `visit(a, b)` for each two sets with no ship in common. It unrolls for the few sets that
/// go with two crossing ships, where nearly all the time is spent.
template <unsigned Sets, unsigned A = 0, unsigned B = 0, class Visit>
[[gnu::always_inline]] inline void each_disjoint_pair(Visit visit) {
  if constexpr (Sets == 1) {
    visit(A, B);
  } else if constexpr (Sets > 8) {
    for (unsigned a = 0; a < Sets; ++a) {
      for (unsigned both = a; both < Sets; both = (both + 1) | a) visit(a, both - a);
    }
  } else {
    each_disjoint_pair<Sets / 2, A, B>(visit);
    each_disjoint_pair<Sets / 2, A + (Sets / 2), B>(visit);
    each_disjoint_pair<Sets / 2, A, B + (Sets / 2)>(visit);
  }
}

/// Counts the fleets in which two chosen ships cross the lines, or one, or none, and all the others
/// lie along them. `Sets` is the number of sets of those others.
///
/// With the crossing ships at fixed offsets, it goes from line to line. A *phase* says how many
/// cells of a crossing ship have been passed. Neighbouring offsets of the second ship go together,
/// one in each lane of a vector.
template <unsigned Sets>
class CrossingCount {
 public:
  /// `crossing` is a set of ships, and stands for `copies` sets that differ only in numbering.
  CrossingCount(Lines& lines, std::span<const int> lengths, unsigned crossing, double copies)
      : lines_(lines), copies_(copies) {
    const unsigned along = ((1U << lengths.size()) - 1) & ~crossing;
    for (unsigned set = 1; set < Sets; ++set) sets_[set] = (sets_[set - 1] - along) & along;
    for (Crossing* const each : {&second_, &first_}) {
      if (crossing == 0) break;
      each->ship = std::countr_zero(crossing);
      each->length = lengths[each->ship];
      crossing &= crossing - 1;
    }
    phases_ = (first_.length + 1) * (second_.length + 1);
    nodes_.resize(static_cast<std::size_t>(lines.count() + 1) * phases_);
  }

  void add_to(std::span<double> places) {
    const int first_offsets = first_.length > 0 ? lines_.length() : 1;
    const int second_offsets = second_.length > 0 ? lines_.length() : 1;
    for (int second = 0; second < second_offsets; second += kLanes) {
      lanes_ = std::min(kLanes, second_offsets - second);
      if (!aim(second_, second, lanes_)) continue;
      for (int first = 0; first < first_offsets; ++first) {
        if (!aim(first_, first, 1)) continue;
        go_forward();
        go_back(places);
      }
    }
  }

 private:
  static constexpr int kNowhere = Lines::kNowhere;
  static constexpr int kLanes = 2;  // All that every processor, and WebAssembly, has.
  using Vector [[gnu::vector_size(kLanes * sizeof(double))]] = double;

  /// A number for each set of the ships that lie along the lines.
  struct Sums {
    Vector of[Sets];  // NOLINT(*-c-arrays): a template's argument would lose the vector's size.

    /// GCC would clear the whole with a string instruction, which is slow to start.
    void clear() {
#pragma GCC unroll 8
      for (Vector& sum : of) sum = Vector{};
    }
  };

  struct Crossing {
    int ship = 0;
    int length = 0;  ///< 0 where fewer than two ships cross.
    int offset = 0;
    unsigned starts = 0;  ///< The lines where it can start, in any lane.
  };

  struct Phases {
    int first = 0;
    int second = 0;
  };

  struct Move {
    int phase = 0;
    bool in_line = false;

    bool starts() const { return in_line && phase == 1; }
  };

  struct Node {
    Sums ways;  ///< From the first line to here.
    Sums rest;  ///< From here to the end, by the set that has been placed so far.
  };

  /// A line with the cells that the crossing ships take of it.
  struct Line {
    std::array<Lines::Filling*, kLanes> fillings;  ///< Null where they cannot lie so.
    Sums ways;
    Sums worth;
  };

  struct Step {
    Node* from;
    const Node* to;
    Line* line;
    int line_number;
    bool first_starts;
    bool second_starts;
  };

  // A line's forms: the first ship is in it or not, and the second is not, is, or starts there.
  static constexpr int kForms = 6;

  bool aim(Crossing& crossing, int offset, int lanes) const {
    crossing.offset = offset;
    crossing.starts = 0;
    for (int line = 0; line < lines_.count() && crossing.length > 0; ++line) {
      for (int lane = 0; lane < lanes; ++lane) {
        if (place(crossing, line, lane) != kNowhere) crossing.starts |= 1U << line;
      }
    }
    return crossing.starts != 0 || crossing.length == 0;
  }

  int place(const Crossing& crossing, int line, int lane) const {
    return lines_.crossing_place(crossing.ship, line, crossing.offset + lane);
  }

  template <class Visit>
  static void each_move(const Crossing& crossing, int line, int phase, Visit visit) {
    const unsigned starts = phase == 0 ? crossing.starts >> line : 0;
    if (phase == crossing.length || starts > 1) visit(Move{phase, false});
    if (phase < crossing.length && (phase > 0 || starts % 2 == 1)) visit(Move{phase + 1, true});
  }

  Line& line_for(int number, Move first, Move second) {
    const int form = (first.in_line ? 3 : 0) + (second.in_line ? 1 : 0) + (second.starts() ? 1 : 0);
    Line& line = forms_[number][form];
    if (((known_forms_[number] >> form) & 1U) != 0) return line;
    known_forms_[number] |= 1U << form;
    line.fillings = {};
    line.ways.clear();
    line.worth.clear();
    for (int lane = 0; lane < lanes_; ++lane) {
      const int one = first.in_line ? first_.offset : kNowhere;
      const int other = second.in_line ? second_.offset + lane : kNowhere;
      if (one != kNowhere && one == other) continue;
      if (second.starts() && place(second_, number, lane) == kNowhere) continue;
      Lines::Filling& filling = lines_.filling(number, one, other);
      line.fillings[lane] = &filling;
      for (unsigned set = 0; set < Sets; ++set) line.ways.of[set][lane] = filling.ways[sets_[set]];
    }
    return line;
  }

  void go_forward() {
    steps_.clear();
    known_forms_ = {};
    nodes_.front() = {};
    nodes_.front().ways.of[0] += 1;
    nodes_.back() = {};
    std::vector<Phases>& now = reached_[0];
    std::vector<Phases>& next = reached_[1];
    now.assign(1, {});
    for (int line = 0; line < lines_.count(); ++line) {
      next.clear();
      std::array<bool, std::size_t{kLongestShip + 1} * (kLongestShip + 1)> seen{};
      for (const Phases from : now) {
        each_move(first_, line, from.first, [&](Move first) {
          each_move(second_, line, from.second, [&](Move second) {
            const Phases to{first.phase, second.phase};
            if (!seen[index(to)]) {
              seen[index(to)] = true;
              next.push_back(to);
              node(line + 1, to).ways.clear();
              node(line + 1, to).rest.clear();
            }
            take({&node(line, from), &node(line + 1, to), &line_for(line, first, second), line,
                  first.starts(), second.starts()},
                 node(line + 1, to).ways);
          });
        });
      }
      std::swap(now, next);
    }
  }

  void take(const Step& step, Sums& target) {
    Sums ways = target;
    each_disjoint_pair<Sets>([&](unsigned a, unsigned b) {
      ways.of[a + b] += step.from->ways.of[a] * step.line->ways.of[b];
    });
    target = ways;
    steps_.push_back(step);
  }

  void go_back(std::span<double> places) {
    nodes_.back().rest.of[Sets - 1] += copies_;
    for (auto step = steps_.rbegin(); step != steps_.rend(); ++step) take_back(*step, places);
    for (int number = 0; number < lines_.count(); ++number) {
      for (unsigned forms = known_forms_[number]; forms != 0; forms &= forms - 1) {
        hand_over_worth(forms_[number][std::countr_zero(forms)]);
      }
    }
  }

  void take_back(const Step& step, std::span<double> places) {
    const Sums after = step.to->rest;
    Sums rest;
    rest.clear();
    each_disjoint_pair<Sets>(
        [&](unsigned a, unsigned b) { rest.of[a] += step.line->ways.of[b] * after.of[a + b]; });
#pragma GCC unroll 8
    for (unsigned set = 0; set < Sets; ++set) step.from->rest.of[set] += rest.of[set];
    Sums worth = step.line->worth;
    each_disjoint_pair<Sets>(
        [&](unsigned a, unsigned b) { worth.of[b] += step.from->ways.of[a] * after.of[a + b]; });
    step.line->worth = worth;

    if (!step.first_starts && !step.second_starts) return;
    Vector fleets{};
#pragma GCC unroll 8
    for (unsigned set = 0; set < Sets; ++set) fleets += step.from->ways.of[set] * rest.of[set];
    for (int lane = 0; lane < lanes_; ++lane) {
      if (fleets[lane] == 0) continue;
      if (step.first_starts) places[place(first_, step.line_number, 0)] += fleets[lane];
      if (step.second_starts) places[place(second_, step.line_number, lane)] += fleets[lane];
    }
  }

  void hand_over_worth(const Line& line) const {
    for (int lane = 0; lane < lanes_; ++lane) {
      if (line.fillings[lane] == nullptr) continue;
      Lines::BySet& worth = line.fillings[lane]->worth;
      for (unsigned set = 0; set < Sets; ++set) worth[sets_[set]] += line.worth.of[set][lane];
    }
  }

  int index(Phases phases) const { return (phases.first * (second_.length + 1)) + phases.second; }
  Node& node(int line, Phases phases) { return nodes_[(line * phases_) + index(phases)]; }

  Lines& lines_;
  double copies_;
  std::array<unsigned, Sets> sets_{};  ///< Each of our sets, as `Lines` numbers the ships.
  Crossing first_;
  Crossing second_;
  int lanes_ = 0;  ///< Those in use.
  int phases_ = 0;
  std::vector<Node> nodes_;
  std::array<std::vector<Phases>, 2> reached_;  ///< Before this line, and after it.
  std::array<std::array<Line, kForms>, kLargestSide> forms_;
  std::array<unsigned, kLargestSide> known_forms_{};
  std::vector<Step> steps_;
};

}  // namespace seabattle::general
