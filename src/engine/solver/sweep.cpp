#include "engine/solver/sweep.h"

#include <algorithm>
#include <atomic>

#include "engine/solver/kernels.h"
#include "platform/threads.h"

namespace seabattle::solver {
namespace {

using Steps = std::span<const Graph::Step>;

template <class Tally>
struct KernelSet {
  void (*forward)(const Workspace<Tally>&, const Graph::Batch&, Steps);
  void (*backward)(const Workspace<Tally>&, const Graph::Batch&, ShipSums<Tally>&);
};

template <class Tally>
struct Portable {
  static void forward(const Workspace<Tally>& work, const Graph::Batch& batch, Steps steps) {
    Kernels<Tally, 16>::forward(work, batch, steps);
  }
  static void backward(const Workspace<Tally>& work, const Graph::Batch& batch,
                       ShipSums<Tally>& sums) {
    Kernels<Tally, 16>::backward(work, batch, sums);
  }
};

#if defined(__x86_64__)
template <class Tally>
struct Avx2 {
  [[gnu::target("avx2,fma")]] static void forward(const Workspace<Tally>& work,
                                                  const Graph::Batch& batch, Steps steps) {
    Kernels<Tally, 32>::forward(work, batch, steps);
  }
  [[gnu::target("avx2,fma")]] static void backward(const Workspace<Tally>& work,
                                                   const Graph::Batch& batch,
                                                   ShipSums<Tally>& sums) {
    Kernels<Tally, 32>::backward(work, batch, sums);
  }
};

template <class Tally>
struct Avx512 {
  [[gnu::target("avx512f")]] static void forward(const Workspace<Tally>& work,
                                                 const Graph::Batch& batch, Steps steps) {
    Kernels<Tally, 64>::forward(work, batch, steps);
  }
  [[gnu::target("avx512f")]] static void backward(const Workspace<Tally>& work,
                                                  const Graph::Batch& batch,
                                                  ShipSums<Tally>& sums) {
    Kernels<Tally, 64>::backward(work, batch, sums);
  }
};
#endif

template <class Tally>
KernelSet<Tally> kernels_for([[maybe_unused]] InstructionSet set) {
#if defined(__x86_64__)
  if (set == InstructionSet::avx512) return {Avx512<Tally>::forward, Avx512<Tally>::backward};
  if (set == InstructionSet::avx2) return {Avx2<Tally>::forward, Avx2<Tally>::backward};
#endif
  return {Portable<Tally>::forward, Portable<Tally>::backward};
}

/// One pass each way over a graph.
template <class Tally>
class Sweep {
 public:
  Sweep(const Graph& graph, const PerShip<Tally>& weights, TallyStore& store, InstructionSet set)
      : graph_(graph), kernels_(kernels_for<Tally>(set)) {
    work_.graph = &graph;
    work_.weights = weights;
    work_.tallies = static_cast<Tally*>(
        store.reserve(std::size_t{graph.total_lines} * kLanesPerLine * sizeof(Tally)));
    for (int length = 0; length <= kLongestShip; ++length) {
      for (int lane = 0; lane < graph.layout.lanes(); ++lane) {
        if (!graph.layout.has_ship(lane, length)) continue;
        for (int size = lane / kLanesPerLine; size < kMostLines; ++size) {
          work_.masks[size][length][lane] = 1;
        }
      }
    }
  }

  ShipSums<Tally> run(bool two_threads) {
    // A smaller graph stays in the cache, and moving it between cores costs what a thread saves.
    constexpr std::uint32_t kLinesWorthAThread = 100'000;
    if (!graph_.end_line) return {};
    const bool has_first_half = graph_.start_line < graph_.second_half_line;
    return two_threads && has_first_half && graph_.total_lines >= kLinesWorthAThread
               ? run_in_halves()
               : run_alone();
  }

 private:
  Tally* line(std::uint32_t number) {
    return work_.tallies + (std::size_t{number} * kLanesPerLine);
  }

  void clear(std::uint32_t first_line, std::uint32_t end_line) {
    std::fill(line(first_line), line(end_line), Tally{});
  }
  void open_start() { line(graph_.start_line)[graph_.layout.full_lane()] = 1; }
  void open_end() {
    const std::uint32_t end = graph_.end_line.value_or(0);
    clear(end, end + kMostLines);
    line(end)[0] = 1;
  }

  ShipSums<Tally> run_alone() {
    clear(0, graph_.total_lines);
    open_start();
    for (const Graph::Batch& batch : graph_.batches) {
      kernels_.forward(work_, batch, graph_.steps_of(batch));
    }
    open_end();
    ShipSums<Tally> sums;
    for (std::size_t i = graph_.batches.size(); i-- > 0;) {
      kernels_.backward(work_, graph_.batches[i], sums);
    }
    return sums;
  }

  // Edges cross only from the first half to the second. So each thread takes a half, the first
  // leading on the way forward and the second on the way back, and the leader never waits.
  ShipSums<Tally> run_in_halves() {
    ShipSums<Tally> first_sums;
    ShipSums<Tally> sums;
    swept_back_ = static_cast<int>(graph_.batches.size());
    platform::run_together([&] { run_first_half(first_sums); }, [&] { run_second_half(sums); });
    for (const Ship ship : Ship::all()) sums[ship] += first_sums[ship];
    return sums;
  }

  Steps crossing_steps(const Graph::Batch& batch) const {
    Steps steps = graph_.steps_of(batch);
    while (!steps.empty() && steps.front().length != kLongestShip) steps = steps.subspan(1);
    return steps;
  }

  void run_first_half(ShipSums<Tally>& sums) {
    const auto count = static_cast<int>(graph_.batches.size());
    clear(0, graph_.second_half_line);
    open_start();
    for (int i = 0; i < count; ++i) {
      const Graph::Batch& batch = graph_.batches[i];
      if (batch.after_four) continue;
      const std::size_t staying = batch.step_count - crossing_steps(batch).size();
      kernels_.forward(work_, batch, graph_.steps_of(batch).first(staying));
      swept_forward_.store(i + 1, std::memory_order_release);
    }
    for (int i = count - 1; i >= 0; --i) {
      if (graph_.batches[i].after_four) continue;
      while (swept_back_.load(std::memory_order_acquire) > i) platform::yield();
      kernels_.backward(work_, graph_.batches[i], sums);
    }
  }

  void run_second_half(ShipSums<Tally>& sums) {
    const auto count = static_cast<int>(graph_.batches.size());
    clear(graph_.second_half_line, graph_.total_lines);
    for (int i = 0; i < count; ++i) {
      const Graph::Batch& batch = graph_.batches[i];
      while (!batch.after_four && swept_forward_.load(std::memory_order_acquire) <= i) {
        platform::yield();
      }
      kernels_.forward(work_, batch,
                       batch.after_four ? graph_.steps_of(batch) : crossing_steps(batch));
    }
    open_end();
    for (int i = count - 1; i >= 0; --i) {
      if (graph_.batches[i].after_four) kernels_.backward(work_, graph_.batches[i], sums);
      swept_back_.store(i, std::memory_order_release);
    }
  }

  Workspace<Tally> work_;
  const Graph& graph_;
  KernelSet<Tally> kernels_;
  std::atomic<int> swept_forward_ = 0;  ///< The first half is done with the batches before this.
  std::atomic<int> swept_back_ = 0;     ///< The second half is done with those from this on.
};

}  // namespace

PerShip<double> weigh_fleets(const Graph& graph, const PerShip<float>& weights, TallyStore& store,
                             SweepOptions options) {
  return Sweep<float>(graph, weights, store, options.instruction_set).run(options.two_threads);
}

PerShip<std::uint32_t> count_fleets_wrapping(const Graph& graph, TallyStore& store,
                                             SweepOptions options) {
  return Sweep<std::uint32_t>(graph, PerShip<std::uint32_t>::filled(1), store,
                              options.instruction_set)
      .run(options.two_threads);
}

}  // namespace seabattle::solver
