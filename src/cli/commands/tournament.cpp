#include "arena/tournament/tournament.h"

#include <fmt/format.h>

#include <filesystem>
#include <iostream>
#include <memory>

#include "arena/referee/game_pool.h"
#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/input/bot_options.h"
#include "cli/input/entrants.h"
#include "cli/input/files.h"
#include "cli/input/standings.h"
#include "cli/output/terminal.h"
#include "platform/cores.h"
#include "record/audit.h"
#include "report/report.h"

namespace seabattle::cli {
namespace {

struct TournamentOptions {
  std::vector<std::string> bots;
  std::string folder;
  std::string record;
  arena::TournamentPlan plan;
  int jobs = platform::usable_cores();
  bool json = false;
};

Setter into_shard(arena::TournamentPlan& plan) {
  return [&plan](const std::string& text) -> std::optional<Problem> {
    const std::size_t slash = text.find('/');
    plan.shard = parse_number<int>(text.substr(0, slash)).value_or(0);
    plan.shards = parse_number<int>(text.substr(slash + 1)).value_or(0);
    if (slash != std::string::npos && plan.shard >= 1 && plan.shard <= plan.shards)
      return std::nullopt;
    return Problem{"is not a share such as 2/8, counted from 1"};
  };
}

arena::TournamentPlan make_plan(const TournamentOptions& options) {
  arena::TournamentPlan plan = options.plan;
  plan.bots = find_entrants(options.bots, options.folder);
  const auto count = std::ssize(plan.bots);
  if (count < 2) throw UsageError("a tournament needs at least two bots");
  if (count > report::Results::kMostPlayers ||
      count * (count - 1) / 2 * plan.games_a_pair > arena::TournamentPlan::kMostGames) {
    throw UsageError(fmt::format("a tournament has at most {} bots and {} games",
                                 with_commas(report::Results::kMostPlayers),
                                 with_commas(arena::TournamentPlan::kMostGames)));
  }
  if (plan.gauntlet && options.bots.empty()) {
    throw UsageError("--gauntlet needs its bot as the first argument");
  }
  return plan;
}

void note_played_games(const std::string& path, arena::Tournament& tournament) {
  Input input(path);
  RecordReader reader(input.stream());
  while (const std::optional<Result<Record>> record = reader.next()) {
    // A damaged game is simply played again. The standings warn of its line.
    if (!*record || audit(**record)) continue;
    if (const std::optional<Problem> problem = tournament.note(**record)) {
      throw UsageError(
          "cannot use " + input.name() + ": " + problem->text +
          ". To go on with it, give its bots and options; to start anew, name another --record.");
    }
  }
}

int hold_tournament(const TournamentOptions& options) {
  if (std::filesystem::exists(options.record) &&
      !std::filesystem::is_regular_file(options.record)) {
    throw UsageError("--record must be an ordinary file");
  }
  arena::TournamentPlan plan = make_plan(options);
  Recorder recorder(options.record);
  if (plan.sandboxed) put_in_sandbox(plan.bots, {options.record});
  arena::Tournament tournament(std::move(plan));
  if (!recorder.writer().claim(options.plan.shards > 1 ? options.plan.shard : 0)) {
    throw UsageError("another run is playing these games into " + printable(options.record));
  }
  note_played_games(options.record, tournament);
  if (recorder.writer().drop_torn_line())
    warn("the record's last line was cut short, so its game is played again");

  tournament.start();
  int done = tournament.played();
  if (done > 0)
    std::cerr << fmt::format("The record has {} of {}.\n", done,
                             counted(tournament.size(), "game"));
  warn_of_too_many_jobs(std::min(options.jobs, tournament.size() - done));

  platform::Stop stop;
  stop.catch_signals();
  try {
    Progress progress(done, tournament.size());
    int forfeits = 0;
    const auto play = [&](int /*index*/) -> arena::ResultHandler {
      return [&, record = tournament.play(tournament.next_fixture(), stop)] {
        recorder.keep(record);
        forfeits += record.reason == Reason::sunk ? 0 : 1;
        ++done;
        progress.show(done, counted(forfeits, "forfeit"));
      };
    };
    // Each game is kept the moment that it ends, so that even `kill -9` loses none.
    arena::play_games(tournament.size() - done, options.jobs, stop, play,
                      arena::Order::as_finished);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(std::string(error.what()) +
                             "\nOnce that is mended, the same command resumes.");
  }
  if (done < tournament.size()) {
    std::cerr << fmt::format("Stopped after {} of {}. To resume:\n  {}\n", done,
                             counted(tournament.size(), "game"), own_command({}));
    return interrupted_status();
  }

  const report::Standings standings = read_standings({options.record}, false);
  std::cout << (options.json ? report::to_json(standings) : report::to_text(standings));
  return kDone;
}

}  // namespace

Command tournament_command() {
  const auto given = std::make_shared<TournamentOptions>();
  arena::TournamentPlan& plan = given->plan;
  std::vector<Option> options{
      {.name = "BOT",
       .help = "An entrant; NAME=BOT sets its name",
       .target = into_list(given->bots),
       .repeated = true},
      {"--bots", "DIR", "Also enter every bot in this folder", into_text(given->folder)},
      {"--record", "FILE", "Where the games go; the same command resumes from it",
       into_text(given->record), true},
      {"--games", "N", "Games for each pair (10)", into_number(plan.games_a_pair, 1, 10'000'000)},
      {"--gauntlet", "", "Play only the first bot's games", &plan.gauntlet},
      {"--name", "NAME", "The tournament's name, and its report's title", into_text(plan.name)},
      {"--seed", "S", "Repeat the play of levels, and of bots given {seed}", into_seed(plan.seed)},
      jobs_option(given->jobs),
      {"--shard", "I/N", "Play only the Ith of N fixed shares of the games", into_shard(plan)},
      repeat_option(plan.settings),
      sandbox_option(plan.sandboxed),
      {"--json", "", "Print the standings as one line of JSON", &given->json}};
  add_referee_options(options, plan.settings);
  return {.name = "tournament",
          .summary = "Play a round robin between bots",
          .options = options,
          .run = [given] { return hold_tournament(*given); },
          .footer = std::string(kBotHelp)};
}

}  // namespace seabattle::cli
