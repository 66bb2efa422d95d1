#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <memory>

#include "arena/referee/game_pool.h"
#include "arena/referee/short_seed.h"
#include "arena/referee/single_player.h"
#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/input/board_file.h"
#include "cli/input/bot_finder.h"
#include "cli/input/bot_options.h"
#include "cli/input/rules_option.h"
#include "cli/output/rate_report.h"
#include "cli/output/terminal.h"
#include "engine/general/appraisal.h"
#include "engine/habits.h"
#include "platform/cores.h"

namespace seabattle::cli {
namespace {

constexpr int kUsualGames = 200;
constexpr int kMostRounds = 10'000'000;

// The two strong levels take far longer than most bots, so they sink only the first fleets.
constexpr int kRoundsOfSlowLevels = 40;

struct RateOptions {
  std::string bot;
  std::string fleets;
  int games = 0;  ///< 0 if not given.
  int jobs = platform::usable_cores();
  std::optional<std::uint64_t> seed;
  arena::RefereeSettings settings;
  bool sandbox = false;
  bool json = false;
};

class RateRun {
 public:
  explicit RateRun(const RateOptions& options)
      : options_(options),
        finder_(options.sandbox),
        player_{finder_.find(options.bot).bot, options.settings},
        fleets_(options.fleets.empty() ? std::vector<general::Fleet>()
                                       : read_fleets(options.fleets, options.settings.rules)),
        rating_{.bot = printable(player_.bot.name),
                .rules = options.settings.rules,
                .seed = options.seed.value_or(arena::short_seed())} {
    if (options.sandbox)
      put_in_sandbox({&player_.bot, 1}, {options.fleets == "-" ? "" : options.fleets});
    if (!fleets_.empty()) {
      rating_.shooting.push_back({printable(options.fleets)});
      return;
    }
    for (const Habit habit : kHabits) {
      if (habit != Habit::uniform && !rating_.rules.is_classic()) continue;
      rating_.shooting.push_back({std::string(kHabitNames[habit])});
    }
    for (const Level level : kLevels) rating_.placing.push_back({std::string(kLevelNames[level])});
  }

  int run() {
    const int usual = fleets_.empty() ? kUsualGames : static_cast<int>(fleets_.size());
    const int rounds = options_.games > 0 ? options_.games : usual;
    warn_of_too_many_jobs(std::min(options_.jobs, rounds));
    stop_.catch_signals();
    {
      Progress progress(0, rounds);
      arena::play_games(rounds, options_.jobs, stop_,
                        [&](int round) { return play_round(round, progress); });
    }
    if (rounds_done() > 0) std::cout << (options_.json ? rating_json : rating_text)(rating_);
    return platform::Stop::signal() == 0 ? kDone : interrupted_status();
  }

 private:
  int rounds_done() const { return rating_.shooting.front().misses.count(); }

  /// A forfeit has no number of misses, and leaving it out would flatter the bot.
  template <class Value>
  Value or_give_up(const Result<Value, arena::Forfeit>& result) const {
    if (result) return *result;
    throw std::runtime_error(fmt::format("cannot rate a bot that forfeits (seed {}):\n{}",
                                         rating_.seed, trimmed(indented(result.error().detail()))));
  }

  static std::vector<int> levels_misses(const general::Fleet& fleet, std::uint64_t seed,
                                        int round) {
    std::vector<int> misses;
    for (const Level level : kLevels) {
      if (level == Level::hard && round >= kRoundsOfSlowLevels) break;
      misses.push_back(misses_in_one_game(fleet, {.level = level, .seed = seed}));
    }
    return misses;
  }

  general::Fleet fleet_for(std::size_t row, int round, Random& random) const {
    if (!fleets_.empty()) return fleets_[round % fleets_.size()];
    if (rating_.rules.is_classic()) return habit_fleet(kHabits[row], random);
    return general::uniform_fleet(rating_.rules, random);
  }

  /// One game for each row, so that a run that is stopped has measured them all.
  arena::ResultHandler play_round(int round, Progress& progress) {
    Random random(derived_seed(rating_.seed, round));
    std::vector<int> shooting;
    std::vector<std::vector<int>> yardsticks;
    for (std::size_t row = 0; row < rating_.shooting.size(); ++row) {
      const general::Fleet fleet = fleet_for(row, round, random);
      const std::uint64_t seed = random.next();
      shooting.push_back(or_give_up(player_.play(fleet, seed, stop_)).misses());
      yardsticks.push_back(levels_misses(fleet, seed, round));
    }
    std::vector<int> placing;
    if (!rating_.placing.empty()) {
      const general::Fleet fleet = or_give_up(player_.fleet(random.next(), stop_));
      for (const Level level : kLevels) {
        placing.push_back(misses_in_one_game(fleet, {.level = level, .seed = random.next()}));
      }
    }
    return [this, &progress, shooting, yardsticks, placing] {
      for (std::size_t i = 0; i < shooting.size(); ++i) {
        Rating::Row& row = rating_.shooting[i];
        row.misses.add(shooting[i]);
        for (std::size_t level = 0; level < yardsticks[i].size(); ++level)
          row.levels[level].add(yardsticks[i][level]);
      }
      for (std::size_t i = 0; i < placing.size(); ++i) rating_.placing[i].misses.add(placing[i]);
      progress.show(rounds_done(), short_rating(rating_));
    };
  }

  const RateOptions& options_;
  BotFinder finder_;
  arena::SinglePlayer player_;
  std::vector<general::Fleet> fleets_;
  Rating rating_;
  platform::Stop stop_;
};

}  // namespace

Command rate_command() {
  const auto given = std::make_shared<RateOptions>();
  std::vector<Option> options{
      {"BOT", "", "The bot to measure", into_text(given->bot), true},
      rules_option(given->settings.rules),
      {"--fleets", "FILE", "Measure only its shooting, on these fleets", into_text(given->fleets)},
      {"--games", "N", "Games for each figure (200, or one for each fleet in the file)",
       into_number(given->games, 1, kMostRounds)},
      {"--seed", "S", "Use the same fleets as another run", into_seed(given->seed)},
      jobs_option(given->jobs),
      sandbox_option(given->sandbox)};
  add_referee_options(options, given->settings);
  options.push_back({"--json", "", "Print the result as one line of JSON", &given->json});
  return {.name = "rate",
          .summary = "Measure a bot's shooting and placing, in misses or shots",
          .options = options,
          .run = [given] { return RateRun(*given).run(); },
          .footer = std::string(kBotHelp) + std::string(kSourcesHelp)};
}

}  // namespace seabattle::cli
