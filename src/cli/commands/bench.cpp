#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <iostream>
#include <memory>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/input/board_file.h"
#include "cli/output/spaced_json.h"
#include "engine/placement.h"
#include "engine/solver/solver.h"

namespace seabattle::cli {
namespace {

struct BenchOptions {
  std::string file;
  reading::MarkKey marks;
  SolverOptions solver;
  bool json = false;
};

/// Every position of ten games, each shot at the first cell that the most fleets cover. Exact
/// counts make them the same on every machine.
std::vector<Position> built_in_positions(Solver& solver) {
  std::vector<Position> positions;
  Random random(1);
  for (int game = 0; game < 10; ++game) {
    const Fleet fleet = uniform_fleet(random);
    for (Position known; known.afloat().total() > 0;) {
      positions.push_back(known);
      solver.load(known);
      const Counts counts = solver.counts();
      Cell shot = known.open().first();
      for (const Cell cell : known.open()) {
        if (counts.cells[cell] > counts.cells[shot]) shot = cell;
      }
      known.record(shot, fleet.answer(shot, known.fired()));
    }
  }
  return positions;
}

/// Floats differ in their last bits between instruction sets, so the signature is taken from exact
/// counts, and each timed result is checked against those.
std::uint64_t sign(const std::vector<Position>& positions,
                   const std::vector<PerCell<float>>& results, Solver& solver) {
  std::uint64_t signature = 0;
  for (std::size_t i = 0; i < positions.size(); ++i) {
    solver.load(positions[i]);
    const Counts counts = solver.counts();
    const double fleets = std::max(static_cast<double>(counts.fleets), 1.0);
    for (const Cell cell : CellSet::all()) {
      signature = derived_seed(signature, counts.cells[cell]);
      const double error = results[i][cell] - (static_cast<double>(counts.cells[cell]) / fleets);
      if (std::isnan(error) || std::abs(error) > 1e-5) {
        throw std::logic_error("wrong chances for " + positions[i].marks());
      }
    }
  }
  return signature;
}

int bench(const BenchOptions& options) {
  if (options.solver.instruction_set > best_instruction_set()) {
    throw UsageError("this processor's best instruction set is " +
                     std::string(kInstructionSetNames[best_instruction_set()]));
  }
  Solver solver(options.solver);
  const std::vector<Position> positions = options.file.empty()
                                              ? built_in_positions(solver)
                                              : read_positions(options.file, options.marks);
  std::vector<PerCell<float>> results(positions.size());

  solver.load({});
  solver.odds();  // Untimed, so that the system has handed over the memory.
  const auto start = std::chrono::steady_clock::now();
  for (std::size_t i = 0; i < positions.size(); ++i) {
    solver.load(positions[i]);
    results[i] = solver.odds().cells;
  }
  const double ms =
      std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();

  const std::uint64_t signature = sign(positions, results, solver);
  const std::string_view set = kInstructionSetNames[options.solver.instruction_set];
  const int threads = std::min(options.solver.threads, 2);
  if (options.json) {
    std::cout << spaced_json({{"positions", positions.size()},
                              {"instruction_set", set},
                              {"threads", threads},
                              {"milliseconds", std::round(ms * 1000) / 1000},
                              {"signature", fmt::format("{:016x}", signature)}})
              << '\n';
  } else {
    std::cout << fmt::format(
        "Positions:        {}\nInstruction set:  {}\nThreads:          {}\n"
        "Total time:       {:.1f} ms\nPer position:     {:.3f} ms\nSignature:        {:016x}\n",
        positions.size(), set, threads, ms, ms / static_cast<double>(positions.size()), signature);
  }
  return kDone;
}

}  // namespace

Command bench_command() {
  const auto given = std::make_shared<BenchOptions>();
  return {.name = "bench",
          .summary = "Time the solver on every cell's chance in each position",
          .options = {{"FILE", "", "Positions (ten built-in games)", into_text(given->file)},
                      marks_option(given->marks),
                      {"--threads", "N", "Threads for each position; two help at most (1)",
                       into_number(given->solver.threads, 1, 1024)},
                      {"--instructions", "SET", "portable, avx2 or avx512 (the best there is)",
                       into_choice(given->solver.instruction_set, kInstructionSetNames)},
                      {"--json", "", "Print the result as one line of JSON", &given->json}},
          .run = [given] { return bench(*given); }};
}

}  // namespace seabattle::cli
