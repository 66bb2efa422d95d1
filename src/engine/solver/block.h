#pragma once

#include <cstddef>
#include <utility>

#include "engine/solver/tallies.h"

namespace seabattle::solver {

/// One block's tallies in registers, for any width of vector. The last vector is the tail, and any
/// lanes that it has to spare are never stored. Everything is always inlined, and so takes the
/// instruction set of the function in sweep.cpp that uses it.
template <class Tally, int VectorBytes>
class Block {
 public:
  // NOLINTBEGIN(modernize-use-using): GCC drops these attributes from an alias of `Tally`.
  typedef Tally Vector __attribute__((vector_size(VectorBytes), may_alias));
  typedef Tally Tail __attribute__((vector_size(kTailLanes * sizeof(Tally)), may_alias));
  // NOLINTEND(modernize-use-using)

  static constexpr int kLanes = VectorBytes / sizeof(Tally);

  [[gnu::always_inline]] static Block load(Tallies<Tally> from) {
    Block block;
#pragma GCC unroll 4
    for (int v = 0; v < kTail; ++v) block.vectors_[v] = reinterpret_cast<Vector*>(from.lines)[v];
    block.load_tail(from);
    return block;
  }

  [[gnu::always_inline]] void store(Tallies<Tally> to) const {
#pragma GCC unroll 4
    for (int v = 0; v < kTail; ++v) reinterpret_cast<Vector*>(to.lines)[v] = vectors_[v];
    *reinterpret_cast<Tail*>(to.tails) = tail();
  }

  [[gnu::always_inline]] void add_to(Tallies<Tally> to, Tally weight, bool with_tail) const {
#pragma GCC unroll 4
    for (int v = 0; v < kTail; ++v) reinterpret_cast<Vector*>(to.lines)[v] += vectors_[v] * weight;
    if (with_tail) *reinterpret_cast<Tail*>(to.tails) += tail() * weight;
  }

  [[gnu::always_inline]] void add(const Block& other, Tally weight) {
#pragma GCC unroll 5
    for (int v = 0; v <= kTail; ++v) vectors_[v] += other.vectors_[v] * weight;
  }

  [[gnu::always_inline]] void add_products(const Block& other, Vector& sums) const {
    Vector products = vectors_[0] * other.vectors_[0];
#pragma GCC unroll 4
    for (int v = 1; v <= kTail; ++v) products += vectors_[v] * other.vectors_[v];
    sums += products;
  }

  /// Each tally moved to the lane with one ship of this length fewer. Only the 1- and 2-cell ships
  /// have lanes.
  [[gnu::always_inline]] Block with_fewer(int length) const { return fewer(length, kEachLane); }

  /// The same with one ship more.
  [[gnu::always_inline]] Block with_more(int length) const { return more(length, kEachLane); }

 private:
  static constexpr int kTail = kLineLanes / kLanes;
  static constexpr auto kEachLane = std::make_integer_sequence<int, kLanes>();

  [[gnu::always_inline]] Tail tail() const {
    return __builtin_shufflevector(vectors_[kTail], vectors_[kTail], 0, 1, 2, 3);
  }

  /// It widens the tail by doubling. In one step, GCC would pass it through memory, and stall.
  [[gnu::always_inline]] void load_tail(Tallies<Tally> from) {
    const Tail narrow = *reinterpret_cast<Tail*>(from.tails);
    if constexpr (kLanes == kTailLanes) {
      vectors_[kTail] = narrow;
    } else {
      const auto doubled = __builtin_shufflevector(narrow, Tail{}, 0, 1, 2, 3, 4, 5, 6, 7);
      if constexpr (kLanes == 2 * kTailLanes) {
        vectors_[kTail] = doubled;
      } else {
        vectors_[kTail] = __builtin_shufflevector(doubled, decltype(doubled){}, 0, 1, 2, 3, 4, 5, 6,
                                                  7, 8, 9, 10, 11, 12, 13, 14, 15);
      }
    }
  }

  template <int... Lane>
  [[gnu::always_inline]] Block fewer(int length,
                                     std::integer_sequence<int, Lane...> /*lanes*/) const {
    Block moved = *this;
#pragma GCC unroll 5
    for (int v = 0; v <= kTail; ++v) {
      if (length == 1) {
        const Vector above = v < kTail ? vectors_[v + 1] : Vector{};
        moved.vectors_[v] = __builtin_shufflevector(vectors_[v], above, (Lane + 4)...);
      } else if (length == 2) {
        moved.vectors_[v] = __builtin_shufflevector(
            vectors_[v], Vector{}, (Lane % 4 < 3 ? Lane + 1 : kLanes + Lane - 3)...);
      }
    }
    return moved;
  }

  template <int... Lane>
  [[gnu::always_inline]] Block more(int length,
                                    std::integer_sequence<int, Lane...> /*lanes*/) const {
    Block moved = *this;
#pragma GCC unroll 5
    for (int v = 0; v <= kTail; ++v) {
      if (length == 1) {
        const Vector below = v > 0 ? vectors_[v - 1] : Vector{};
        moved.vectors_[v] = __builtin_shufflevector(below, vectors_[v], (kLanes + Lane - 4)...);
      } else if (length == 2) {
        moved.vectors_[v] = __builtin_shufflevector(
            Vector{}, vectors_[v], (Lane % 4 > 0 ? kLanes + Lane - 1 : Lane + 3)...);
      }
    }
    return moved;
  }

  // NOLINTNEXTLINE(modernize-avoid-c-arrays): std::array drops the attributes.
  Vector vectors_[kTail + 1]{};
};

}  // namespace seabattle::solver
