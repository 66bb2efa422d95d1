#include "engine/solver/skylines.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace seabattle::solver {
namespace {

constexpr std::uint64_t kWholeRow = (1U << kBoardSize) - 1;

int free_column(std::uint64_t blocked) { return std::countr_one(blocked & kWholeRow); }

int width_of(int move) { return lies_across(move) ? kMoveLengths[move] : 1; }

/// The cells that a move blocks or passes.
std::uint64_t shadow_of(int move, int column) {
  if (move == 0) return (1U << column) & kWholeRow;
  const std::uint64_t row = (((4U << width_of(move)) - 1) << column >> 1U) & kWholeRow;
  const int height = lies_across(move) ? 1 : kMoveLengths[move];
  std::uint64_t cells = 0;
  for (int down = 0; down <= height; ++down) cells |= row << (down * kBoardSize);
  return cells;
}

Moves moves_that_fit(std::uint64_t blocked) {
  const int column = free_column(blocked);
  if (column == kBoardSize) return moves_of_length(0);
  const int room = std::countr_zero((blocked | ~kWholeRow) >> column);
  const int last_move = kLongestShip + std::min(room, kLongestShip) - 1;
  return static_cast<Moves>((2U << last_move) - 1);
}

/// That of the column which lies so many steps from the edge in the other half of the row.
int height_from_far_edge(std::uint64_t blocked, int steps) {
  const int column = free_column(blocked) < Skylines::kSecondHalf ? kBoardSize - 1 - steps : steps;
  // The product adds up the column's five bits.
  constexpr std::uint64_t kLeftColumn = 0x10040100401;
  return static_cast<int>(((((blocked >> column) & kLeftColumn) * kLeftColumn) >> 40U) & 7U);
}

/// Skylines and their moves, numbered in the order in which they turn up.
class Discovery {
 public:
  Discovery() {
    constexpr std::size_t kEnough = 17'000;
    found.reserve(kEnough);
    next.reserve(kEnough);
    std::array<std::array<std::uint64_t, kMoveCount>, Skylines::kColumns> shadows{};
    for (int column = 0; column < Skylines::kColumns; ++column) {
      for (int move = 0; move < kMoveCount; ++move) shadows[column][move] = shadow_of(move, column);
    }
    for (number(0); next.size() < found.size();) {
      const std::uint64_t blocked = found[next.size()];
      const Moves fitting = moves_that_fit(blocked);
      std::array<Skylines::Id, kMoveCount>& targets = next.emplace_back();
      for (int move = 0; has_move(fitting, move); ++move) {
        const std::uint64_t after = blocked | shadows[free_column(blocked)][move];
        const bool ends_row = (after & kWholeRow) == kWholeRow;
        targets[move] = number(after >> (ends_row ? kBoardSize : 0));
        targets[move] |= ends_row ? Skylines::kNextRow : 0;
      }
    }
  }

  /// Their numbers, highest skyline first as seen from the far edge. Moves then lead from
  /// neighbours to neighbours, which helps the cache.
  std::vector<Skylines::Id> in_order() const {
    std::vector<Skylines::Id> order(found.size());
    std::iota(order.begin(), order.end(), 0);
    std::vector<Skylines::Id> sorted(found.size());
    // A radix sort, two columns at a time.
    for (int steps = kBoardSize - 2; steps >= 0; steps -= 2) {
      const auto digit = [&](Skylines::Id id) {
        return (8 * height_from_far_edge(found[id], steps)) +
               height_from_far_edge(found[id], steps + 1);
      };
      std::array<int, 64> starts{};
      for (const Skylines::Id id : order) ++starts[digit(id)];
      std::exclusive_scan(starts.rbegin(), starts.rend(), starts.rbegin(), 0);
      for (const Skylines::Id id : order) sorted[starts[digit(id)]++] = id;
      order.swap(sorted);
    }
    return order;
  }

  std::vector<std::uint64_t> found;
  std::vector<std::array<Skylines::Id, kMoveCount>> next;

 private:
  Skylines::Id number(std::uint64_t blocked) {
    auto slot = static_cast<std::uint16_t>(scramble(blocked) >> 48U);
    for (; slots_[slot] != 0; ++slot) {
      if (found[slots_[slot] - 1] == blocked) return slots_[slot] - 1;
    }
    found.push_back(blocked);
    slots_[slot] = static_cast<Skylines::Id>(found.size());
    return slots_[slot] - 1;
  }

  std::vector<Skylines::Id> slots_ = std::vector<Skylines::Id>(1U << 16U);  ///< 0 is empty.
};

}  // namespace

const Skylines& Skylines::table() {
  static const Skylines skylines;
  return skylines;
}

Skylines::Skylines() {
  const Discovery discovery;
  std::array<int, kColumns> sizes{};
  for (const std::uint64_t blocked : discovery.found) ++sizes[free_column(blocked)];
  for (int column = 0; column < kColumns; ++column) {
    starts_[column + 1] = starts_[column] + ((sizes[column] + kChunk - 1) / kChunk * kChunk);
  }

  std::array<int, kColumns + 1> unused = starts_;
  std::vector<Id> ids(discovery.found.size());
  for (const Id i : discovery.in_order()) {
    ids[i] = static_cast<Id>(unused[free_column(discovery.found[i])]++);
  }
  flat_ = ids[0];

  blocked_.resize(starts_.back());
  next_.resize(starts_.back());
  fitting_.resize(starts_.back());
  slices_.resize(starts_.back());
  for (std::size_t i = 0; i < ids.size(); ++i) {
    const std::uint64_t blocked = discovery.found[i];
    blocked_[ids[i]] = blocked;
    fitting_[ids[i]] = moves_that_fit(blocked);
    slices_[ids[i]] = static_cast<std::uint8_t>(height_from_far_edge(blocked, 0));
    for (int move = 0; move < kMoveCount; ++move) {
      const Id target = discovery.next[i][move];
      next_[ids[i]][move] = ids[target % kNextRow] | (target & kNextRow);
    }
  }
}

}  // namespace seabattle::solver
