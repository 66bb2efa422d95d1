#include "cli/input/bot_options.h"

#include <algorithm>

#include "arena/process/sandbox.h"
#include "base/text.h"
#include "cli/output/terminal.h"
#include "command_line/times.h"
#include "engine/level.h"
#include "platform/cores.h"
#include "platform/program.h"

namespace seabattle::cli {

using std::chrono::milliseconds;

arena::BotCommand find_bot(const std::string& text) {
  if (kLevelNames.find(text)) {
    // A level is a real process like any other bot, from beside this program wherever it lies.
    const std::string program = platform::program_beside_this("seabattle-bot");
    return {.name = text,
            .words = {program, "--level", text, "--seed",
                      std::string(arena::BotCommand::kSeedPlaceholder)},
            .is_level = true};
  }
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
  options.push_back({"--startup", "T", "Extra time for the fleet, while a bot starts (3 s)",
                     into_time(settings.startup, milliseconds(0), std::chrono::hours(24))});
  options.push_back(
      {"--strict", "", "Accept only the exact forms, and give no time to start", &settings.strict});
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

void warn_of_too_many_jobs(int jobs) {
  if (jobs > platform::usable_cores()) {
    warn("there are more jobs than usable cores, so games will slow each other down");
  }
}

std::string own_command(std::initializer_list<std::string_view> without) {
  std::string command;
  bool is_dropped_value = false;
  for (const std::string& word : platform::own_arguments()) {
    const std::size_t equals = word.find('=');
    if (is_dropped_value) {
      is_dropped_value = false;
    } else if (std::ranges::count(without, word.substr(0, equals)) > 0) {
      is_dropped_value = equals == std::string::npos;
    } else {
      command += (command.empty() ? "" : " ") + arena::shell_word(word);
    }
  }
  return command;
}

}  // namespace seabattle::cli
