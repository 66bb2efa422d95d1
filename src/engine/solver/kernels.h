#pragma once

// The solver's inner loops, written once for any vector width. They are always inlined, so each
// takes the instruction set of the function in sweep.cpp that calls it.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <ranges>
#include <span>
#include <type_traits>

#include "engine/solver/graph.h"

namespace seabattle::solver {

/// What one sweep reads and writes. `Tally` is `float`, or `std::uint32_t` to count modulo 2^32.
template <class Tally>
struct Workspace {
  using Sum = std::conditional_t<std::is_floating_point_v<Tally>, double, Tally>;

  /// 1 in each lane that has a ship of some length left, 0 elsewhere; padded for shifted loads.
  using Mask = std::array<Tally, std::size_t{kMostLines + 2} * kLanesPerLine>;

  alignas(64) std::array<std::array<Mask, kLongestShip + 1>, kMostLines> masks{};
  const Graph* graph = nullptr;
  Tally* tallies = nullptr;
  PerShip<Tally> weights;
};

template <class Tally>
using ShipSums = PerShip<typename Workspace<Tally>::Sum>;

template <class Tally, int VectorBytes>
class Kernels {
 public:
  /// Adds each node's tallies, shifted and weighted, to the targets of these steps of its batch.
  [[gnu::always_inline]] static void forward(const Workspace<Tally>& work,
                                             const Graph::Batch& batch,
                                             std::span<const Graph::Step> steps) {
    switch (batch.node_lines) {
      case 1: forward_batch<1>(work, batch, steps); break;
      case 2: forward_batch<2>(work, batch, steps); break;
      case 3: forward_batch<3>(work, batch, steps); break;
      default: forward_batch<4>(work, batch, steps);
    }
  }

  /// Replaces the batch's ways from the start with its ways to the end. Their products on each
  /// edge are the fleets that use it, and go to `sums`.
  [[gnu::always_inline]] static void backward(const Workspace<Tally>& work,
                                              const Graph::Batch& batch, ShipSums<Tally>& sums) {
    switch (batch.node_lines) {
      case 1: backward_batch<1>(work, batch, sums); break;
      case 2: backward_batch<2>(work, batch, sums); break;
      case 3: backward_batch<3>(work, batch, sums); break;
      default: backward_batch<4>(work, batch, sums);
    }
  }

 private:
  // NOLINTNEXTLINE(modernize-use-using): GCC drops these attributes from an alias of `Tally`.
  typedef Tally Vector __attribute__((vector_size(VectorBytes), aligned(4), may_alias));

  static constexpr int kLanes = VectorBytes / sizeof(Tally);
  static constexpr int kPerLine = kLanesPerLine / kLanes;

  [[gnu::always_inline]] static Vector* at(Tally* lanes) {
    return reinterpret_cast<Vector*>(lanes);
  }
  [[gnu::always_inline]] static const Vector* at(const Tally* lanes) {
    return reinterpret_cast<const Vector*>(lanes);
  }
  [[gnu::always_inline]] static Tally* line(Tally* base, std::ptrdiff_t number) {
    return base + (number * kLanesPerLine);
  }

  /// Hides the sum from the optimiser, which would otherwise compute it anew for every vector.
  [[gnu::always_inline]] static Vector* node(Tally* base, std::uint32_t first_line) {
    Vector* vectors = at(line(base, first_line));
    asm("" : "+r"(vectors));  // NOLINT(hicpp-no-assembler)
    return vectors;
  }
  [[gnu::always_inline]] static Tally weight_of(const Workspace<Tally>& work,
                                                const Graph::Step& step) {
    return step.length == 0 ? Tally{1} : work.weights[step.ship];
  }

  /// Targets are scattered over more than the second-level cache, and the sweeps wait on little
  /// else.
  template <int Lines>
  [[gnu::always_inline]] static void prefetch(Tally* tallies, Graph::Edge edge) {
    const Vector* const target = node(tallies, edge.target());
#pragma GCC unroll 4
    for (int i = 0; i < Lines; ++i) __builtin_prefetch(target + (i * kPerLine));
  }

  template <int Lines>
  [[gnu::always_inline]] static void forward_batch(const Workspace<Tally>& work,
                                                   const Graph::Batch& batch,
                                                   std::span<const Graph::Step> steps) {
    // A batch has about as many edges as lines, so a line for each edge brings in the next batch.
    std::ptrdiff_t upcoming = batch.first_line + (batch.node_count * Lines);
    for (const Graph::Step& step : steps) {
      // A stride of a whole line or more leaves the last line nothing to carry.
      if (Lines > 1 && work.graph->layout.stride(step.length) >= kLanesPerLine) {
        push<Lines, std::max(Lines - 1, 1)>(work, batch, step, upcoming);
      } else {
        push<Lines, Lines>(work, batch, step, upcoming);
      }
    }
  }

  template <int Lines, int Carried>
  [[gnu::always_inline]] static void push(const Workspace<Tally>& work, const Graph::Batch& batch,
                                          const Graph::Step& step, std::ptrdiff_t& upcoming) {
    constexpr int kVectors = Carried * kPerLine;
    const int stride = work.graph->layout.stride(step.length);
    Tally* const tallies = work.tallies;
    Tally* const sources = line(tallies, batch.first_line) + stride;
    const Vector* const mask = at(work.masks[Lines - 1][step.length].data() + stride);
    Vector factors[kVectors];  // NOLINT(modernize-avoid-c-arrays): std::array drops the attributes.
#pragma GCC unroll 16
    for (int v = 0; v < kVectors; ++v) factors[v] = mask[v] * weight_of(work, step);

    for (const Graph::Edge& edge : work.graph->edges_of(step)) {
      __builtin_prefetch(line(tallies, upcoming++));
      prefetch<Lines>(tallies, (&edge)[Graph::kLookAhead]);
      const Vector* const source = node(sources, edge.source() * Lines);
      Vector* const target = node(tallies, edge.target());
#pragma GCC unroll 16
      for (int v = 0; v < kVectors; ++v) target[v] += source[v] * factors[v];
    }
  }

  template <int Lines>
  [[gnu::always_inline]] static void backward_batch(const Workspace<Tally>& work,
                                                    const Graph::Batch& batch,
                                                    ShipSums<Tally>& sums) {
    alignas(64) std::array<Tally, std::size_t{Graph::kBatchNodes} * Lines * kLanesPerLine> scratch;
    const int vectors = batch.node_count * Lines * kPerLine;
    Vector* const to_end = at(scratch.data());
    for (int v = 0; v < vectors; ++v) to_end[v] = Vector{};

    std::ptrdiff_t upcoming = batch.first_line;
    for (const Graph::Step& step : std::views::reverse(work.graph->steps_of(batch))) {
      if (step.length == 0) {
        pull<Lines, 0, false>(work, batch, step, scratch.data(), sums, upcoming);
      } else if (Lines > 1 && work.graph->layout.stride(step.length) >= kLanesPerLine) {
        pull<Lines, std::min(Lines - 1, 1), true>(work, batch, step, scratch.data(), sums,
                                                  upcoming);
      } else {
        pull<Lines, 0, true>(work, batch, step, scratch.data(), sums, upcoming);
      }
    }

    // Lanes that no path reaches have read past their targets. That is harmless in itself, but
    // such floats must not pile up into infinities.
    Vector* const own = at(line(work.tallies, batch.first_line));
    for (int v = 0; v < vectors; ++v) {
      if constexpr (std::is_floating_point_v<Tally>) {
        own[v] = own[v] > 0 ? to_end[v] : Vector{};
      } else {
        own[v] = to_end[v];
      }
    }
  }

  template <int Lines, int Skipped, bool PlacesShip>
  [[gnu::always_inline]] static void pull(const Workspace<Tally>& work, const Graph::Batch& batch,
                                          const Graph::Step& step, Tally* scratch,
                                          ShipSums<Tally>& sums, std::ptrdiff_t& upcoming) {
    constexpr int kFirst = Skipped * kPerLine;
    constexpr int kVectors = Lines * kPerLine;
    constexpr int kChains = std::min(kVectors, 4);
    Tally* const tallies = work.tallies;
    Tally* const sources = line(tallies, batch.first_line);
    Tally* const targets = tallies - work.graph->layout.stride(step.length);
    const Vector* const mask = at(work.masks[Lines - 1][step.length].data());
    Vector factors[kVectors];   // NOLINT(modernize-avoid-c-arrays): as above.
    Vector through[kChains]{};  // NOLINT(modernize-avoid-c-arrays)
#pragma GCC unroll 16
    for (int v = kFirst; v < kVectors; ++v) factors[v] = mask[v] * weight_of(work, step);

    for (const Graph::Edge& edge : std::views::reverse(work.graph->edges_of(step))) {
      __builtin_prefetch(line(tallies, --upcoming));
      prefetch<Lines>(tallies, (&edge)[-Graph::kLookAhead]);
      const Vector* const from_start = node(sources, edge.source() * Lines);
      Vector* const to_end = node(scratch, edge.source() * Lines);
      const Vector* const target = node(targets, edge.target());
#pragma GCC unroll 16
      for (int v = kFirst; v < kVectors; ++v) {
        if constexpr (PlacesShip) {
          const Vector ways = target[v] * factors[v];
          to_end[v] += ways;
          through[v % kChains] += ways * from_start[v];
        } else {
          to_end[v] += target[v];
        }
      }
    }

    if constexpr (PlacesShip) {
#pragma GCC unroll 4
      for (int chain = 1; chain < kChains; ++chain) through[0] += through[chain];
      sums[step.ship] += add_lanes<kLanes>(reinterpret_cast<const Tally*>(&through[0]));
    }
  }

  /// Adds in halves, since the compiler may not reorder a plain sum of floats.
  template <int Count>
  [[gnu::always_inline]] static Tally add_lanes(const Tally* lanes) {
    if constexpr (Count == 1) {
      return lanes[0];
    } else {
      std::array<Tally, Count / 2> halves;
      for (int i = 0; i < Count / 2; ++i) halves[i] = lanes[i] + lanes[i + (Count / 2)];
      return add_lanes<Count / 2>(halves.data());
    }
  }
};

}  // namespace seabattle::solver
