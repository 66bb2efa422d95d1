#include "cli/input/bot_options.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.h"
#include "cli/output/terminal.h"
#include "command_line/times.h"
#include "engine/level.h"
#include "platform/cores.h"
#include "platform/program.h"
#include "platform/system.h"
#include "report/results.h"

namespace seabattle::cli {

using std::chrono::milliseconds;

arena::BotCommand find_bot(const std::string& text) {
  if (kLevelNames.find(text)) return arena::BotCommand::level(text);
  const Result<arena::BotCommand> command = arena::BotCommand::parse(text);
  if (command) return *command;
  if (kLevelNames.find(text.substr(0, text.find(' ')))) {
    throw UsageError("a level takes no options here. Write " +
                     in_quotes("seabattle-bot --level " + text, 200));
  }
  throw UsageError(command.error().text + "\n" + std::string(kBotHelp));
}

void add_referee_options(std::vector<Option>& options, arena::RefereeSettings& settings,
                         milliseconds longest_limit) {
  options.push_back({"--time-limit", "T", "Time to arrange, to shoot and to exit: 2, 500ms (1 s)",
                     into_time(settings.time_limit, milliseconds(1), longest_limit)});
  options.push_back({"--startup", "T", "Extra time for a bot to start and send its fleet (3 s)",
                     into_time(settings.startup, milliseconds(0), std::chrono::hours(24))});
  options.push_back(
      {"--strict", "", "Accept only the exact forms, and give no time to start", &settings.strict});
}

Option shard_option(Shard& shard) {
  const auto set = [&shard](const std::string& text) -> std::optional<Problem> {
    const std::size_t slash = text.find('/');
    shard.index = parse_number<int>(text.substr(0, slash)).value_or(0);
    shard.count = parse_number<int>(text.substr(slash + 1)).value_or(0);
    if (slash != std::string::npos && shard.index >= 1 && shard.index <= shard.count)
      return std::nullopt;
    return Problem{"is not a share such as 2/8, counted from 1"};
  };
  return {"--shard", "I/N", "Play only the Ith of N fixed shares of the games", set};
}

Option language_option(words::Language& language) {
  return {"--language", "CODE", "en, uk or ru (the system's)",
          into_choice(language, words::kLanguageCodes)};
}

Option jobs_option(int& jobs) {
  return {"--jobs", "N", "Games at once (the usable cores)", into_number(jobs, 1, 1024)};
}

Option repeat_option(arena::RefereeSettings& settings) {
  return {"--repeat-shot", "RULE", "What a repeated shot is: forfeit (the default) or miss",
          into_choice(settings.repeats_are_misses, Names<bool, 2>{{"forfeit", "miss"}})};
}

Option sandbox_option(bool& wanted) {
  return {"--sandbox", "", "Run bots under bubblewrap: no network, no files but their own",
          &wanted};
}

void put_in_sandbox(std::span<arena::BotCommand> bots, const std::vector<std::string>& secrets) {
  if (const std::optional<Problem> problem = arena::confine(bots, secrets)) {
    throw UsageError("cannot set up the sandbox: " + problem->text + ".");
  }
}

arena::Sandbox open_sandbox() {
  Result<arena::Sandbox> sandbox = arena::Sandbox::open({});
  if (!sandbox) throw UsageError("cannot set up the sandbox: " + sandbox.error().text + ".");
  return *std::move(sandbox);
}

void refuse_too_many_games(const arena::TournamentPlan& plan) {
  const auto count = std::ssize(plan.bots);
  if (count > report::Results::kMostPlayers ||
      count * (count - 1) / 2 * plan.games_a_pair > arena::TournamentPlan::kMostGames) {
    throw UsageError(fmt::format("a tournament has at most {} bots and {} games",
                                 with_commas(report::Results::kMostPlayers),
                                 with_commas(arena::TournamentPlan::kMostGames)));
  }
}

void warn_of_too_many_jobs(int jobs) {
  if (jobs > platform::usable_cores()) {
    warn("there are more jobs than usable cores, so games will slow each other down");
  }
}

std::string own_command(std::initializer_list<std::string_view> without,
                        std::initializer_list<std::string_view> without_flags) {
  std::string command;
  bool is_dropped_value = false;
  for (const std::string& word : platform::own_arguments()) {
    const std::size_t equals = word.find('=');
    if (is_dropped_value) {
      is_dropped_value = false;
    } else if (std::ranges::count(without, word.substr(0, equals)) > 0) {
      is_dropped_value = equals == std::string::npos;
    } else if (std::ranges::count(without_flags, word) == 0) {
      command += (command.empty() ? "" : " ") + platform::shell_word(word);
    }
  }
  return command;
}

}  // namespace seabattle::cli
