#include "engine/solver/sweep_order.h"

#include <array>
#include <limits>

namespace seabattle::solver {
namespace {

enum Heading : std::uint8_t { kDown, kUp, kRight, kLeft };

/// For each cell, a bit for each distance that a ship through it can go on in one heading.
using Reaches = PerCell<unsigned>;

Heading heading_of(Symmetry order) {
  if (order.transpose) return order.mirror_columns ? kLeft : kRight;
  return order.mirror_rows ? kUp : kDown;
}

// A node is a choice of ships that cross the sweep's front: those left of its cell in this row, and
// those right of it in the row above. The two sides are independent, and each is a sequence of
// ships with gaps between them.
float estimate_nodes(const Reaches& reaches, Symmetry order) {
  constexpr int kPadded = kBoardSize + 2;
  std::array<float, kPadded> right_above;
  right_above.fill(1);
  float nodes = 0;
  for (int row = 0; row < kBoardSize; ++row) {
    std::array<float, kBoardSize> choices{};
    for (int column = 0; column < kBoardSize; ++column) {
      constexpr std::array<float, 16> kBitsSet{0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
      choices[column] = kBitsSet[reaches[order({column, row})]];
    }
    float left = 1;
    float left_with_neighbour = 1;
    for (int column = 0; column < kBoardSize; ++column) {
      if (choices[column] > 0) nodes += left * right_above[column + 2];
      const float next = left_with_neighbour + (choices[column] * left);
      left = left_with_neighbour;
      left_with_neighbour = next;
    }
    for (int column = kBoardSize - 1; column >= 0; --column) {
      right_above[column] = right_above[column + 1] + (choices[column] * right_above[column + 2]);
    }
  }
  return nodes;
}

}  // namespace

Symmetry cheapest_sweep_order(std::span<const Ship> ships) {
  std::array<Reaches, 4> reaches;
  for (const Ship ship : ships) {
    const bool down = ship.direction() == Direction::down;
    int behind = 0;
    for (const Cell cell : ship.cells()) {
      reaches[down ? kDown : kRight][cell] |= 1U << (ship.length() - 1 - behind);
      reaches[down ? kUp : kLeft][cell] |= 1U << behind;
      reaches[down ? kRight : kDown][cell] |= 1U;
      reaches[down ? kLeft : kUp][cell] |= 1U;
      ++behind;
    }
  }
  Symmetry best;
  float fewest = std::numeric_limits<float>::infinity();
  for (const Symmetry order : kSymmetries) {
    if (const float nodes = estimate_nodes(reaches[heading_of(order)], order); nodes < fewest) {
      fewest = nodes;
      best = order;
    }
  }
  return best;
}

}  // namespace seabattle::solver
