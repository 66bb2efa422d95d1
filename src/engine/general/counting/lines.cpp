#include "engine/general/counting/lines.h"

#include <algorithm>

namespace seabattle::general {
namespace {

unsigned offset_bit(int offset) { return offset == Lines::kNowhere ? 0 : 1U << offset; }

}  // namespace

Lines::Lines(const Puzzle& puzzle, std::span<const int> lengths, Direction along)
    : lengths_(lengths),
      sets_(1U << lengths.size()),
      count_(along == Direction::across ? puzzle.rules.height() : puzzle.rules.width()),
      length_(puzzle.rules.cell_count() / count_),
      along_(index(0, count_, 0), kNowhere),
      crossing_(along_),
      fillings_(filling_index(count_, kNowhere, kNowhere)) {
  const auto line_and_offset = [along](Cell cell) {
    return along == Direction::across ? std::pair(cell.row(), cell.column())
                                      : std::pair(cell.column(), cell.row());
  };
  for (const Cell hit : puzzle.to_cover) {
    const auto [line, offset] = line_and_offset(hit);
    hits_[line] |= offset_bit(offset);
  }
  for (int place = 0; place < std::ssize(puzzle.places); ++place) {
    const Ship where = puzzle.places[place];
    const auto [line, offset] = line_and_offset(where.origin());
    std::vector<std::int16_t>& table = where.direction() == along ? along_ : crossing_;
    for (int ship = 0; ship < std::ssize(lengths); ++ship) {
      if (lengths[ship] != where.length()) continue;
      table[index(ship, line, offset)] = static_cast<std::int16_t>(place);
    }
  }
}

std::size_t Lines::filling_index(int line, int low, int high) const {
  // No more than half of the ships cross, so a small fleet needs fewer fillings.
  const int offsets = length_ + 1;
  const int lows = lengths_.size() >= 4 ? offsets : 1;
  return (((static_cast<std::size_t>(line) * lows) + low + 1) * offsets) + high + 1;
}

Lines::Filling& Lines::filling(int line, int first, int second) {
  Filling& found = fillings_[filling_index(line, std::min(first, second), std::max(first, second))];
  if (!found.known) {
    Prefixes ways;
    fill(line, offset_bit(first) | offset_bit(second), ways);
    found.ways = ways[length_];
    found.known = true;
  }
  return found;
}

void Lines::add_worth(std::span<double> places) const {
  const int last_low = lengths_.size() >= 4 ? length_ - 1 : kNowhere;
  for (int line = 0; line < count_; ++line) {
    for (int low = kNowhere; low <= last_low; ++low) {
      for (int high = low; high < length_; ++high) {
        const Filling& filling = fillings_[filling_index(line, low, high)];
        if (!filling.known) continue;
        share_out(line, offset_bit(low) | offset_bit(high), filling.worth, places);
      }
    }
  }
}

template <class Step>
void Lines::each_start(int line, int offset, unsigned taken, Step step) const {
  for (int ship = 0; ship < std::ssize(lengths_); ++ship) {
    const int place = along_[index(ship, line, offset)];
    const unsigned cells = ((1U << lengths_[ship]) - 1) << offset;
    if (place != kNowhere && (cells & taken) == 0) step(ship, place);
  }
}

/// `ways[n]` is for the first n cells of the line.
void Lines::fill(int line, unsigned taken, Prefixes& ways) const {
  std::fill_n(ways.begin(), length_ + 1, BySet{});
  ways[0][0] = 1;
  const unsigned hits = hits_[line] & ~taken;
  for (int offset = 0; offset < length_; ++offset) {
    const BySet& before = ways[offset];
    if ((hits & offset_bit(offset)) == 0) {
      for (unsigned set = 0; set < sets_; ++set) ways[offset + 1][set] += before[set];
    }
    each_start(line, offset, taken, [&](int ship, int /*place*/) {
      const unsigned bit = 1U << ship;
      BySet& after = ways[offset + lengths_[ship]];
      for (unsigned set = bit; set < sets_; set = (set + 1) | bit) after[set] += before[set - bit];
    });
  }
}

/// The steps of `fill`, backwards.
void Lines::share_out(int line, unsigned taken, const BySet& worth,
                      std::span<double> places) const {
  Prefixes ways;
  fill(line, taken, ways);
  Prefixes rest;
  rest[length_] = worth;
  const unsigned hits = hits_[line] & ~taken;
  for (int offset = length_ - 1; offset >= 0; --offset) {
    rest[offset] = (hits & offset_bit(offset)) == 0 ? rest[offset + 1] : BySet{};
    each_start(line, offset, taken, [&](int ship, int place) {
      const unsigned bit = 1U << ship;
      const BySet& after = rest[offset + lengths_[ship]];
      double fleets = 0;
      for (unsigned set = bit; set < sets_; set = (set + 1) | bit) {
        rest[offset][set - bit] += after[set];
        fleets += ways[offset][set - bit] * after[set];
      }
      places[place] += fleets;
    });
  }
}

}  // namespace seabattle::general
