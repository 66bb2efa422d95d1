#include <fmt/format.h>

#include <iostream>
#include <map>
#include <memory>

#include "arena/check/check_game.h"
#include "arena/referee/short_seed.h"
#include "base/json.h"
#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/input/bot_options.h"
#include "cli/output/terminal.h"
#include "engine/placement.h"
#include "engine/solver/solver.h"

namespace seabattle::cli {
namespace {

using arena::kRequirementNames;
using arena::kScenarios;
using arena::Requirement;

struct CheckOptions {
  std::string bot;
  int games = 30;
  int only = 0;  ///< 0 if not given.
  std::optional<std::uint64_t> seed;
  arena::RefereeSettings settings;
  bool sandbox = false;
  bool json = false;
};

std::string hyphenated(std::string_view words) {
  std::string name(words);
  std::ranges::replace(name, ' ', '-');
  return name;
}

class Check {
 public:
  explicit Check(const CheckOptions& options)
      : options_(options),
        bots_{find_bot(options.bot)},
        seed_(options.seed.value_or(arena::short_seed())) {
    if (options.sandbox) put_in_sandbox(bots_, {});
  }

  int run() {
    stop_.catch_signals();
    try {
      play_games();
    } catch (const platform::Stopped&) {
      return interrupted_status();
    }
    if (fleets_.size() == 1 && placed_ > 1) {
      warnings_.insert(
          "places the same fleet every time; seed it from the system, not from the clock");
    }
    if (slowest_ > options_.settings.time_limit / 2) {
      warnings_.insert(
          "takes over half the time limit for a shot, and may lose on a busier machine");
    }
    std::cout << (options_.json ? as_json() : as_text());
    return failures_.empty() ? kDone : kAtFault;
  }

 private:
  struct Failed {
    arena::Failure failure;
    int game;
  };

  static const arena::Scenario& scenario_of(int game) {
    return kScenarios[(game - 1) % kScenarios.size()];
  }

  void play_games() {
    const arena::FleetFinder find_fleet = [this](const Position& position, Random& random) {
      solver_.load(position);
      return position.fired().empty() ? uniform_fleet(random) : solver_.sample(random);
    };
    const int last = options_.only > 0 ? options_.only : options_.games;
    Progress progress(0, last);
    for (int game = std::max(options_.only, 1); game <= last; ++game) {
      add(game, check_game(bots_.front(), scenario_of(game), derived_seed(seed_, game),
                           options_.settings, find_fleet, stop_));
      // Each failure may cost seconds, and would only recur.
      const bool round_done = game % kScenarios.size() == 0;
      if (!failures_.empty() && (round_done || placed_ == 0)) break;
      if (round_done) progress.show(game, "no failure");
    }
  }

  void add(int game, const arena::CheckedGame& result) {
    ++played_;
    exercised_.insert(result.exercised.begin(), result.exercised.end());
    warnings_.insert(result.warnings.begin(), result.warnings.end());
    slowest_ = std::max(slowest_, result.slowest_shot);
    if (result.fleet) {
      ++placed_;
      if (fleets_.size() < 2) fleets_.insert(result.fleet->cells());
    }
    if (result.failure) failures_.try_emplace(result.failure->requirement, *result.failure, game);
  }

  std::string_view status_of(Requirement requirement) const {
    if (failures_.contains(requirement)) return "failed";
    return exercised_.contains(requirement) ? "passed" : "not reached";
  }

  std::string command_for(int game) const {
    return fmt::format("{} --seed {} --only {}", own_command({"--seed", "--only", "--games"}),
                       seed_, game);
  }

  std::string as_text() const {
    std::string text = fmt::format("{}, after {}:\n", bots_.front().name, counted(played_, "game"));
    for (const std::string_view name : kRequirementNames.spellings) {
      const std::string_view status = status_of(*kRequirementNames.find(name));
      text += fmt::format(
          "  {:<14}{}\n", name,
          painted(status, status == "failed" ? "1;31" : (status == "passed" ? "32" : "2")));
    }
    for (const auto& [requirement, failed] : failures_) {
      const arena::Failure& failure = failed.failure;
      text += fmt::format("\n{} in game {}, where {}:\n{}\n{}\nLikely cause: {}\nTo repeat: {}\n",
                          painted(fmt::format("Failed {}", kRequirementNames[requirement]), "1;31"),
                          failed.game, scenario_of(failed.game).description, indented(failure.what),
                          indented(failure.transcript), failure.cause, command_for(failed.game));
    }
    if (!warnings_.empty()) text += "\n";
    for (const std::string& warning : warnings_)
      text += fmt::format("{} it {}.\n", painted("Warning:", "33"), warning);
    return text;
  }

  std::string as_json() const {
    OrderedJson result{
        {"bot", bots_.front().name},   {"games", played_},   {"seed", seed_},
        {"passed", failures_.empty()}, {"requirements", {}}, {"failures", OrderedJson::array()},
        {"warnings", warnings_}};
    for (const std::string_view name : kRequirementNames.spellings) {
      result["requirements"][hyphenated(name)] =
          hyphenated(status_of(*kRequirementNames.find(name)));
    }
    for (const auto& [requirement, failed] : failures_) {
      result["failures"].push_back({{"requirement", hyphenated(kRequirementNames[requirement])},
                                    {"what", failed.failure.what},
                                    {"cause", failed.failure.cause},
                                    {"transcript", failed.failure.transcript},
                                    {"repeat", command_for(failed.game)}});
    }
    return json_line(result) + "\n";
  }

  const CheckOptions& options_;
  std::vector<arena::BotCommand> bots_;
  std::uint64_t seed_;
  platform::Stop stop_;
  Solver solver_;

  int played_ = 0;
  int placed_ = 0;
  std::set<CellSet> fleets_;
  std::chrono::microseconds slowest_{};
  std::set<Requirement> exercised_;
  std::map<Requirement, Failed> failures_;
  std::set<std::string> warnings_;
};

}  // namespace

Command check_command() {
  const auto given = std::make_shared<CheckOptions>();
  std::vector<Option> options{
      {"BOT", "", "The bot to check", into_text(given->bot), true},
      {"--games", "N", "How many games; six kinds take turns (30)",
       into_number(given->games, 1, 1'000'000)},
      {"--seed", "S", "Repeat the checker's play", into_seed(given->seed)},
      {"--only", "N", "Play only game N", into_number(given->only, 1, 1'000'000)},
      sandbox_option(given->sandbox),
      {"--json", "", "Print the result as one line of JSON", &given->json}};
  add_referee_options(options, given->settings);
  return {.name = "check",
          .summary = "Put a bot through awkward games, and say what it gets wrong",
          .options = options,
          .run = [given] { return Check(*given).run(); },
          .footer = std::string(kBotHelp)};
}

}  // namespace seabattle::cli
