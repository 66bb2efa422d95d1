#include <fmt/format.h>

#include <iostream>
#include <memory>

#include "arena/referee/short_seed.h"
#include "base/json.h"
#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/input/bot_finder.h"
#include "cli/input/bot_options.h"
#include "cli/input/rules_option.h"
#include "cli/output/terminal.h"
#include "grading/results/wording.h"

namespace seabattle::cli {
namespace {

using arena::kRequirementNames;
using arena::Requirement;
using grading::CheckReport;

struct CheckOptions {
  std::string bot;
  int games = grading::CheckPlan::kUsualGames;
  int only = 0;  ///< 0 if not given.
  std::optional<std::uint64_t> seed;
  arena::RefereeSettings settings;
  words::Language language = words::system_language();
  bool sandbox = false;
  bool json = false;
};

std::string hyphenated(std::string_view words) {
  std::string name(words);
  std::ranges::replace(name, ' ', '-');
  return name;
}

std::string_view colour_of(CheckReport::Outcome outcome) {
  if (outcome == CheckReport::Outcome::failed) return "1;31";
  return outcome == CheckReport::Outcome::passed ? "32" : "2";
}

class Check {
 public:
  explicit Check(const CheckOptions& options)
      : options_(options),
        voice_(words::voice_of(options.json ? words::Language::english : options.language)),
        seed_(options.seed.value_or(arena::short_seed())) {}

  int run() {
    try {
      play_games();
    } catch (const BuildFailure& failure) {
      name_ = failure.name;
      build_failure_ = failure.account(voice_);
    }
    std::cout << (options_.json ? as_json() : as_text());
    return has_passed() ? kDone : kAtFault;
  }

 private:
  void play_games() {
    BotFinder finder(options_.sandbox, voice_);
    arena::BotCommand bot = finder.find(options_.bot).bot;
    name_ = bot.name;
    if (options_.sandbox) put_in_sandbox({&bot, 1}, {});
    const grading::CheckPlan plan{.first_game = std::max(options_.only, 1),
                                  .last_game = options_.only > 0 ? options_.only : options_.games,
                                  .seed = seed_,
                                  .settings = options_.settings};
    platform::Stop stop;
    stop.catch_signals();
    Progress progress(0, plan.last_game);
    report_ = check_bot(bot, plan, stop, [&](int game) { progress.show(game, "no failure"); });
  }

  bool has_passed() const { return report_.failures.empty() && build_failure_.empty(); }

  std::string command_for(int game) const {
    return fmt::format("{} --seed {} --only {}", own_command({"--seed", "--only", "--games"}),
                       seed_, game);
  }

  std::string as_text() const {
    if (!build_failure_.empty()) return build_failure_ + '\n';
    const RuleSet& rules = options_.settings.rules;
    std::string text = rules.is_classic()
                           ? voice_.tr("%1, after %n game(s):", name_, report_.games)
                           : voice_.tr("%1, after %n game(s) under the rules %2:", name_,
                                       rules.name(), report_.games);
    text += '\n';
    std::size_t width = 0;
    for (const Requirement requirement : arena::kRequirements) {
      width = std::max(width, decode_utf8(voice_.say(name_of(requirement))).size());
    }
    for (const Requirement requirement : arena::kRequirements) {
      const CheckReport::Outcome outcome = report_.outcome(requirement);
      text += fmt::format("  {:<{}}  {}\n", voice_.say(name_of(requirement)), width,
                          painted(voice_.say(grading::describe(outcome)), colour_of(outcome)));
    }
    for (const auto& [requirement, failed] : report_.failures) {
      const arena::Failure& failure = failed.failure;
      text += fmt::format("\n{}:\n{}\n{}\n{}\n{}\n",
                          painted(voice_.say(grading::headline(failed)), "1;31"),
                          indented(voice_.say(failure.what)), indented(failure.transcript),
                          voice_.tr("Likely cause: %1", failure.cause),
                          voice_.tr("To repeat: %1", command_for(failed.game)));
    }
    if (!report_.warnings.empty()) text += "\n";
    for (const Phrase& warning : report_.warnings) {
      text += painted(voice_.tr("Warning:"), "33") + ' ' + voice_.tr("it %1.", warning) + '\n';
    }
    return text;
  }

  std::string as_json() const {
    OrderedJson result{{"bot", name_},
                       {"games", report_.games},
                       {"seed", seed_},
                       {"passed", has_passed()},
                       {"requirements", {}},
                       {"failures", OrderedJson::array()},
                       {"warnings", OrderedJson::array()}};
    for (const Requirement requirement : arena::kRequirements) {
      result["requirements"][hyphenated(kRequirementNames[requirement])] =
          hyphenated(voice_.say(grading::describe(report_.outcome(requirement))));
    }
    for (const auto& [requirement, failed] : report_.failures) {
      result["failures"].push_back({{"requirement", hyphenated(kRequirementNames[requirement])},
                                    {"what", voice_.say(failed.failure.what)},
                                    {"cause", voice_.say(failed.failure.cause)},
                                    {"transcript", failed.failure.transcript},
                                    {"repeat", command_for(failed.game)}});
    }
    for (const Phrase& warning : report_.warnings)
      result["warnings"].push_back(voice_.say(warning));
    if (!options_.settings.rules.is_classic()) result["rules"] = options_.settings.rules.name();
    if (!build_failure_.empty()) result["build_failure"] = build_failure_;
    return json_line(result) + "\n";
  }

  const CheckOptions& options_;
  Voice voice_;
  std::uint64_t seed_;
  std::string name_;
  std::string build_failure_;
  CheckReport report_;
};

}  // namespace

Command check_command() {
  const auto given = std::make_shared<CheckOptions>();
  std::vector<Option> options{
      {"BOT", "", "The bot to check", into_text(given->bot), true},
      rules_option(given->settings.rules),
      {"--games", "N", "How many games; six kinds take turns (30)",
       into_number(given->games, 1, 1'000'000)},
      {"--seed", "S", "Repeat the checker's play", into_seed(given->seed)},
      {"--only", "N", "Play only game N", into_number(given->only, 1, 1'000'000)},
      sandbox_option(given->sandbox),
      language_option(given->language),
      {"--json", "", "Print the result as one line of JSON", &given->json}};
  add_referee_options(options, given->settings);
  return {.name = "check",
          .summary = "Put a bot through awkward games, and say what it gets wrong",
          .options = options,
          .run = [given] { return Check(*given).run(); },
          .footer = std::string(kBotHelp) + std::string(kSourcesHelp)};
}

}  // namespace seabattle::cli
