#pragma once

// What the commands that run bots have in common.

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "arena/process/sandbox.h"
#include "arena/referee/bot.h"
#include "arena/tournament/tournament.h"
#include "command_line/usage.h"
#include "words/words.h"

namespace seabattle::cli {

inline constexpr std::string_view kBotHelp =
    "A bot is a level (easy, medium, hard, expert), the path of a program, a folder with a\n"
    "program \"run\", or a command line in quotes, such as \"python3 bot.py\". In its arguments,\n"
    "{seed} becomes a number that is new for each game and repeats with --seed.";

inline constexpr std::string_view kSourcesHelp =
    "\nA source file, or a folder or archive of sources, is built first. NAME=BOT names a bot.";

/// A BOT argument that needs no building. Throws `UsageError` if it names nothing that can run.
arena::BotCommand find_bot(const std::string& text);

/// Adds --time-limit, --startup and --strict.
void add_referee_options(std::vector<Option>& options, arena::RefereeSettings& settings,
                         std::chrono::milliseconds longest_limit = std::chrono::hours(24));

struct Shard {
  int index = 1;
  int count = 1;
};

Option shard_option(Shard& shard);
Option language_option(words::Language& language);
Option jobs_option(int& jobs);
Option repeat_option(arena::RefereeSettings& settings);
Option sandbox_option(bool& wanted);

/// Throws `UsageError` if the bots cannot be confined, so that they never run unprotected.
/// The `secrets` must exist already: a file under /usr can be hidden only then.
void put_in_sandbox(std::span<arena::BotCommand> bots, const std::vector<std::string>& secrets);

/// Throws `UsageError` if it does not work here.
arena::Sandbox open_sandbox();

/// Throws `UsageError` past a tournament's limits.
void refuse_too_many_games(const arena::TournamentPlan& plan);

void warn_of_too_many_jobs(int jobs);

/// The command that the user typed, fit for a shell, less those options with their values,
/// and less those flags.
std::string own_command(std::initializer_list<std::string_view> without,
                        std::initializer_list<std::string_view> without_flags = {});

/// The exit status after a caught signal, as a shell would report it.
inline int interrupted_status() { return 128 + platform::Stop::signal(); }

}  // namespace seabattle::cli
