#include "cli/input/bot_options.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <filesystem>
#include <fstream>

#include "arena/process/sandbox.h"
#include "base/text.h"
#include "cli/output/terminal.h"
#include "engine/level.h"
#include "platform/cores.h"

namespace seabattle::cli {

using std::chrono::milliseconds;

arena::BotCommand find_bot(const std::string& text) {
  if (kLevelNames.find(text)) {
    // A level is a real process like any other bot, from beside this program wherever it lies.
    const auto program =
        std::filesystem::read_symlink("/proc/self/exe").replace_filename("seabattle-bot");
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

Setter into_time(milliseconds& target, milliseconds least, milliseconds most) {
  return [&target, least, most](const std::string& text) -> std::optional<Problem> {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const std::string_view unit(end);
    const double count = unit == "ms" ? number : number * 1000;
    const bool in_range =
        count >= static_cast<double>(least.count()) && count <= static_cast<double>(most.count());
    if (error != std::errc{} || (!unit.empty() && unit != "s" && unit != "ms") || !in_range) {
      return Problem{fmt::format("is not a time from {} ms to {} s, such as 2, 0.5s or 500ms",
                                 least.count(), most.count() / 1000)};
    }
    target = milliseconds(std::llround(count));
    return std::nullopt;
  };
}

void add_terms_options(std::vector<Option>& options, arena::Terms& terms,
                       milliseconds longest_limit) {
  options.push_back({"--time-limit", "T", "Time to arrange, to shoot and to exit: 2, 500ms (1 s)",
                     into_time(terms.time_limit, milliseconds(1), longest_limit)});
  options.push_back({"--startup", "T", "Extra time for the fleet, while a bot starts (3 s)",
                     into_time(terms.startup, milliseconds(0), std::chrono::hours(24))});
  options.push_back(
      {"--strict", "", "Accept only the exact forms, and give no time to start", &terms.strict});
}

Option jobs_option(int& jobs) {
  return {"--jobs", "N", "Games at once (the usable cores)", into_number(jobs, 1, 1024)};
}

Option repeat_option(arena::Terms& terms) {
  return {"--repeat-shot", "RULE", "What a repeated shot is: forfeit (the default) or miss",
          into_choice(terms.repeats_are_misses, Names<bool, 2>{{"forfeit", "miss"}})};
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
  if (jobs > arena::usable_cores()) {
    warn("there are more jobs than usable cores, so bots may time out through no fault of theirs");
  }
}

std::string own_command(std::initializer_list<std::string_view> without) {
  std::string command;
  std::ifstream arguments("/proc/self/cmdline");
  for (std::string word; std::getline(arguments, word, '\0');) {
    const std::size_t equals = word.find('=');
    if (std::ranges::count(without, word.substr(0, equals)) == 0) {
      command += (command.empty() ? "" : " ") + arena::shell_word(word);
    } else if (equals == std::string::npos) {
      std::getline(arguments, word, '\0');
    }
  }
  return command;
}

}  // namespace seabattle::cli
