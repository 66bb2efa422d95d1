// Tunes and probes the expert level. docs/strategy.md says how to use it.

#include "command_line/times.h"
#include "command_line/usage.h"
#include "tune/commands.h"
#include "tune/known_layouts.h"
#include "tune/parameters.h"

int main(int argc, char** argv) {
  using namespace seabattle;
  using namespace seabattle::cli;
  using namespace seabattle::tuning;

  Setup setup;
  std::string shooter;
  std::string policy;
  std::string placer;
  std::optional<std::uint64_t> seed;
  int watched = 0;
  std::vector<expert::Layout> known_layouts;
  std::chrono::milliseconds think{-1};
  int rate = 1000;
  const std::vector<Option> options{
      {"--games", "N", "How many games to spend", into_number(setup.games, 2, 1'000'000'000)},
      {"--seed", "S", "1 unless given", into_seed(seed)},
      {"--shooter", "FILE", "Constants that tune-shooter printed", into_text(shooter)},
      {"--policy", "FILE", "Policies that tune-policy printed", into_text(policy)},
      {"--placer", "FILE", "Constants that tune-placer printed", into_text(placer)},
      {"--rate", "N", "The first learning rate, in millionths (1000)",
       into_number(rate, 1, 1'000'000)},
      {"--adversary", "PERCENT", "Weight of bred fleets, or of an informed shooter (0)",
       into_number(setup.adversary_percent, 0, 100)},
      {"--hard", "", "Measure the hard level instead", &setup.hard},
      {"--watch", "N", "Show the shooter this many of the placer's fleets beforehand (0)",
       into_number(watched, 0, 10'000'000)},
      {"--only", "SOURCE", "Play on this source of fleets alone", into_text(setup.only)},
      {"--climb", "", "Search for layouts by a method that training never meets", &setup.climb},
      {"--layout", "DIGITS", "Keep this fleet's long ships, or climb from them",
       into_text(setup.layout)},
      {"--think", "T", "Play as the bot does with that option, or by default for 0",
       into_time(think, {}, std::chrono::minutes(1), std::chrono::milliseconds(1))}};
  const auto command = [&](std::string name, std::string summary, int usual_games,
                           void (*run)(const Setup&)) {
    return Command{std::move(name), std::move(summary), options, [&, usual_games, run] {
                     setup.shooter.tuning = read_shooter(shooter);
                     setup.placer = read_placer(placer);
                     setup.shooter.policies = read_policies(policy);
                     known_layouts = layouts_of(setup.placer, watched);
                     setup.shooter.known_layouts = known_layouts;
                     if (think.count() >= 0) {
                       setup.shooter.effort = expert::Effort::for_thinking(think);
                     }
                     setup.rate = rate / 1e6;
                     setup.seed = seed.value_or(1);
                     if (setup.games == 0) setup.games = usual_games;
                     run(setup);
                     return kDone;
                   }};
  };
  const std::vector<Command> commands{
      command("measure", "Mean misses on each source of fleets", 2000, measure),
      command("tune-shooter", "Print a better tuned_shooter.h", 200'000, tune_shooter),
      command("tune-policy", "Print learned/policies.csv, trained further", 520'000, tune_policy),
      command("tune-placer", "Print a better tuned_placer.h", 200'000, tune_placer),
      command("tune-memory", "The same, for play with a memory", 20'000, tune_memory),
      command("list-layouts", "Print layout_table.h", 0, list_layouts),
      command("cost-layouts", "Print layout_costs.h", 16'000, cost_layouts),
      command("cost-places", "Print place_costs.h", 12'000, cost_places),
      command("worst-fleets", "Print the fleets that cost the shooter most", 200'000,
              find_worst_fleets),
  };
  return run_program(
      {.name = "bench-expert",
       .summary = "Tunes and probes the expert level.",
       .footer = "Without --think the shooter neither solves nor plans, which is quickest."},
      commands, argc, argv);
}
