#include <fmt/format.h>

#include <cmath>
#include <iostream>
#include <memory>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/input/board_file.h"
#include "cli/input/rules_option.h"
#include "cli/output/spaced_json.h"
#include "engine/general/solver_bench.h"
#include "engine/solver_bench.h"
#include "rules/general/classic.h"

namespace seabattle::cli {
namespace {

struct BenchOptions {
  std::string file;
  RuleSet rules;
  reading::MarkKey marks;
  SolverOptions solver;
  bool json = false;
};

struct BenchResult {
  std::size_t positions = 0;
  double milliseconds = 0;
  std::uint64_t signature = 0;
  std::optional<double> worst_milliseconds;
};

/// The released signature is that of the classic solver.
BenchResult bench_classic(const BenchOptions& options) {
  Solver solver(options.solver);
  std::vector<Position> positions;
  if (options.file.empty()) {
    positions = built_in_positions(solver);
  } else {
    for (const general::Position& position : read_positions(options.file, options.marks)) {
      positions.push_back(general::to_classic(position));
    }
  }
  const SolverTiming timing = time_solver(positions, solver);
  return {positions.size(), timing.milliseconds, timing.signature};
}

BenchResult bench_other_rules(const BenchOptions& options) {
  general::Solver solver(options.solver);
  const std::vector<general::Position> positions =
      options.file.empty() ? general::built_in_positions(options.rules, solver)
                           : read_positions(options.file, options.marks, options.rules);
  const general::SolverTiming timing = general::time_solver(positions, solver);
  return {positions.size(), timing.milliseconds, timing.signature, timing.worst_milliseconds};
}

int bench(const BenchOptions& options) {
  if (options.solver.instruction_set > best_instruction_set()) {
    throw UsageError("this processor's best instruction set is " +
                     std::string(kInstructionSetNames[best_instruction_set()]));
  }
  const auto [positions, ms, signature, worst_ms] =
      options.rules.is_classic() ? bench_classic(options) : bench_other_rules(options);
  const std::string_view set = kInstructionSetNames[options.solver.instruction_set];
  const int threads = std::min(options.solver.threads, 2);
  if (options.json) {
    const auto rounded = [](double time) { return std::round(time * 1000) / 1000; };
    OrderedJson result{{"positions", positions},
                       {"instruction_set", set},
                       {"threads", threads},
                       {"milliseconds", rounded(ms)},
                       {"signature", fmt::format("{:016x}", signature)}};
    if (worst_ms) result["worst_milliseconds"] = rounded(*worst_ms);
    if (!options.rules.is_classic()) result["rules"] = options.rules.name();
    std::cout << spaced_json(result) << '\n';
    return kDone;
  }
  std::cout << fmt::format("Positions:        {}\n", positions);
  // The general solver has one thread, and no choice of instructions.
  std::cout << (options.rules.is_classic()
                    ? fmt::format("Instruction set:  {}\nThreads:          {}\n", set, threads)
                    : fmt::format("Rules:            {}\n", options.rules.name()));
  std::cout << fmt::format("Total time:       {:.1f} ms\nPer position:     {:.3f} ms\n", ms,
                           ms / static_cast<double>(positions));
  if (worst_ms) std::cout << fmt::format("Worst position:   {:.3f} ms\n", *worst_ms);
  std::cout << fmt::format("Signature:        {:016x}\n", signature);
  return kDone;
}

}  // namespace

Command bench_command() {
  const auto given = std::make_shared<BenchOptions>();
  return {.name = "bench",
          .summary = "Time the solver on every cell's chance in each position",
          .options = {{"FILE", "", "Positions (ten built-in games)", into_text(given->file)},
                      rules_option(given->rules),
                      marks_option(given->marks),
                      {"--threads", "N", "Threads for each classic position; two help at most (1)",
                       into_number(given->solver.threads, 1, 1024)},
                      {"--instructions", "SET",
                       "For the classic solver: portable, avx2 or avx512 (the best there is)",
                       into_choice(given->solver.instruction_set, kInstructionSetNames)},
                      {"--json", "", "Print the result as one line of JSON", &given->json}},
          .run = [given] { return bench(*given); }};
}

}  // namespace seabattle::cli
