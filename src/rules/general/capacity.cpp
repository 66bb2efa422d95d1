#include "rules/general/capacity.h"

#include <algorithm>
#include <bit>

#include "rules/general/room.h"

// Each rule of touching has a thing that no two ships may share: a cell under `any`, a cell's side
// under `corners`, and a cell's corner under `never`. The proofs count those things.

namespace seabattle::general {
namespace {

/// A bit for each thing in each row. There is one more row and column of corners than of cells.
using Rows = std::array<unsigned, kLargestSide + 1>;

Rows rows_of(const CellSet& cells) {
  Rows rows{};
  for (int row = 0; row < kLargestSide; ++row) rows[row] = cells.row_bits(row);
  return rows;
}

Rows with_right(Rows rows) {
  for (unsigned& row : rows) row |= row << 1U;
  return rows;
}

Rows with_below(Rows rows) {
  for (int row = kLargestSide; row > 0; --row) rows[row] |= rows[row - 1];
  return rows;
}

int count(const Rows& rows) {
  int things = 0;
  for (const unsigned row : rows) things += std::popcount(row);
  return things;
}

/// With `period` colours in diagonal stripes, how many things the rarest colour has.
int rarest_stripe(const Rows& rows, int period) {
  constexpr int kMostColours = kLongestShip + 1;
  std::array<std::array<int, kMostColours>, 2> counts{};
  for (int row = 0; row <= kLargestSide; ++row) {
    for (unsigned rest = rows[row]; rest != 0; rest &= rest - 1) {
      const int column = std::countr_zero(rest);
      ++counts[0][(column + row) % period];
      ++counts[1][(column + kLargestSide - row) % period];
    }
  }
  return std::min(std::ranges::min(std::span(counts[0]).first(period)),
                  std::ranges::min(std::span(counts[1]).first(period)));
}

/// Of the four ways to take every other row and column, how many things the poorest has.
int rarest_grid(const Rows& rows) {
  constexpr unsigned kEven = 0x55555555U;
  std::array<int, 4> counts{};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    counts[2 * (row % 2)] += std::popcount(rows[row] & kEven);
    counts[(2 * (row % 2)) + 1] += std::popcount(rows[row] & ~kEven);
  }
  return std::ranges::min(counts);
}

bool holds_each(const CellSet& cells, const ShipCounts& ships, int shortest, Touch touch) {
  const auto needed = [&](auto by_length) {
    int things = 0;
    for (int length = shortest; length <= kLongestShip; ++length) {
      things += ships[length] * by_length(length);
    }
    return things;
  };
  const Rows rows = rows_of(cells);
  if (touch == Touch::never) {
    const Rows corners = with_below(with_right(rows));
    const int period = shortest + 1;
    return needed([](int length) { return 2 * (length + 1); }) <= count(corners) &&
           needed([](int length) { return (length + 1) / 2; }) <= rarest_grid(corners) &&
           needed([=](int length) { return 2 * ((length + 1) / period); }) <=
               rarest_stripe(corners, period);
  }
  if (touch == Touch::corners) {
    const int sides = count(with_right(rows)) + count(with_below(rows));
    // The four cells round a corner hold two ship cells at most, and each cell has one such corner
    // in each of the grids.
    const int corners = rarest_grid(with_below(with_right(rows)));
    if (needed([](int length) { return (3 * length) + 1; }) > sides ||
        needed([](int length) { return length; }) > 2 * corners) {
      return false;
    }
  }
  return needed([](int length) { return length; }) <= count(rows) &&
         needed([=](int length) { return length / shortest; }) <= rarest_stripe(rows, shortest);
}

}  // namespace

CellSet usable_cells(const CellSet& cells, const ShipCounts& ships) {
  for (int length = 1; length <= kLongestShip; ++length) {
    if (ships[length] > 0) return Room(cells, length).cells();
  }
  return {};
}

bool could_hold(const CellSet& cells, const ShipCounts& ships, Touch touch) {
  // The longer ships must fit by themselves too, and fewer cells are of use to them.
  for (int length = 1; length <= kLongestShip; ++length) {
    if (ships[length] == 0) continue;
    if (!holds_each(Room(cells, length).cells(), ships, length, touch)) return false;
  }
  return true;
}

}  // namespace seabattle::general
