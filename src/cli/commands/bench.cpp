#include <fmt/format.h>

#include <cmath>
#include <iostream>
#include <memory>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/input/board_file.h"
#include "cli/output/spaced_json.h"
#include "engine/solver_bench.h"
#include "rules/general/classic.h"

namespace seabattle::cli {
namespace {

struct BenchOptions {
  std::string file;
  reading::MarkKey marks;
  SolverOptions solver;
  bool json = false;
};

int bench(const BenchOptions& options) {
  if (options.solver.instruction_set > best_instruction_set()) {
    throw UsageError("this processor's best instruction set is " +
                     std::string(kInstructionSetNames[best_instruction_set()]));
  }
  Solver solver(options.solver);
  std::vector<Position> positions;
  if (options.file.empty()) {
    positions = built_in_positions(solver);
  } else {
    for (const general::Position& position : read_positions(options.file, options.marks)) {
      positions.push_back(general::to_classic(position));
    }
  }
  const auto [ms, signature] = time_solver(positions, solver);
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
