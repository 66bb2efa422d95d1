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
  int games = 0;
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

double to_microsecond(double milliseconds) { return std::round(milliseconds * 1000) / 1000; }

int bench_games(const BenchOptions& options) {
  if (!options.file.empty()) throw UsageError("--games plays its own games, and takes no file");
  if (!options.rules.is_classic()) throw UsageError("--games plays only under the classic rules");
  Solver solver(options.solver);
  const auto [shots, ms, worst_ms, signature] = time_games(options.games, solver);
  const std::string_view set = kInstructionSetNames[options.solver.instruction_set];
  if (options.json) {
    const OrderedJson result{{"games", options.games},
                             {"shots", shots},
                             {"instruction_set", set},
                             {"milliseconds", to_microsecond(ms)},
                             {"worst_milliseconds", to_microsecond(worst_ms)},
                             {"signature", fmt::format("{:016x}", signature)}};
    std::cout << spaced_json(result) << '\n';
    return kDone;
  }
  std::cout << fmt::format("Games:            {}\nShots:            {}\n", options.games, shots);
  std::cout << fmt::format("Instruction set:  {}\n", set);
  std::cout << fmt::format("Total time:       {:.1f} ms\nPer game:         {:.3f} ms\n", ms,
                           ms / options.games);
  std::cout << fmt::format("Worst shot:       {:.3f} ms\n", worst_ms);
  std::cout << fmt::format("Signature:        {:016x}\n", signature);
  return kDone;
}

int bench_positions(const BenchOptions& options) {
  const auto [positions, ms, signature, worst_ms] =
      options.rules.is_classic() ? bench_classic(options) : bench_other_rules(options);
  const std::string_view set = kInstructionSetNames[options.solver.instruction_set];
  if (options.json) {
    OrderedJson result{{"positions", positions},
                       {"instruction_set", set},
                       {"threads", 1},
                       {"milliseconds", to_microsecond(ms)},
                       {"signature", fmt::format("{:016x}", signature)}};
    if (worst_ms) result["worst_milliseconds"] = to_microsecond(*worst_ms);
    if (!options.rules.is_classic()) result["rules"] = options.rules.name();
    std::cout << spaced_json(result) << '\n';
    return kDone;
  }
  std::cout << fmt::format("Positions:        {}\n", positions);
  // The general solver has no choice of instructions.
  std::cout << (options.rules.is_classic()
                    ? fmt::format("Instruction set:  {}\nThreads:          1\n", set)
                    : fmt::format("Rules:            {}\n", options.rules.name()));
  std::cout << fmt::format("Total time:       {:.1f} ms\nPer position:     {:.3f} ms\n", ms,
                           ms / static_cast<double>(positions));
  if (worst_ms) std::cout << fmt::format("Worst position:   {:.3f} ms\n", *worst_ms);
  std::cout << fmt::format("Signature:        {:016x}\n", signature);
  return kDone;
}

int bench(const BenchOptions& options) {
  if (options.solver.instruction_set > best_instruction_set()) {
    throw UsageError("this processor's best instruction set is " +
                     std::string(kInstructionSetNames[best_instruction_set()]));
  }
  return options.games > 0 ? bench_games(options) : bench_positions(options);
}

}  // namespace

Command bench_command() {
  const auto given = std::make_shared<BenchOptions>();
  return {.name = "bench",
          .summary = "Time the solver on every cell's chance in each position",
          .options = {{"FILE", "", "Positions (ten built-in games)", into_text(given->file)},
                      rules_option(given->rules),
                      marks_option(given->marks),
                      {"--games", "N", "Time N whole games of the level hard instead",
                       into_number(given->games, 1, 1'000'000)},
                      {"--threads", "N", "Has no effect: the solver uses one thread",
                       into_number(given->solver.threads, 1, 1024)},
                      {"--instructions", "SET",
                       "For the classic solver: portable, avx2 or avx512 (the best there is)",
                       into_choice(given->solver.instruction_set, kInstructionSetNames)},
                      {"--json", "", "Print the result as one line of JSON", &given->json}},
          .run = [given] { return bench(*given); }};
}

}  // namespace seabattle::cli
