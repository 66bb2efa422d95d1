#include <fmt/format.h>

#include <iostream>
#include <limits>
#include <memory>

#include "base/json.h"
#include "base/percent.h"
#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/input/files.h"
#include "cli/output/boards.h"
#include "cli/output/terminal.h"
#include "engine/general/appraisal.h"
#include "record/audit.h"

namespace seabattle::cli {
namespace {

constexpr int kMostNamed = 20;

struct ReplayOptions {
  std::string file;
  int game = 0;  ///< 0 if not given.
  bool json = false;
};

/// The solver's chances are within 1e-5, so a certain hit may come out just short of 1.
std::string chance_text(double chance) { return percent(chance > 1 - 1e-5 ? 1 : chance, 1); }

std::string shot_table(const Record& record, const std::vector<general::ShotReview>& reviews) {
  std::string text = fmt::format("{:>3}  {:<16} {:<4} {:<6} {:>6}   {}\n", "#", "Player", "Shot",
                                 "Answer", "Chance", "Likeliest");
  for (std::size_t i = 0; i < reviews.size(); ++i) {
    const general::Shot& shot = record.game.shots()[i];
    const general::ShotReview& judged = reviews[i];
    text += fmt::format("{:>3}  {:<16} {:<4} {:<6} ", i + 1,
                        printable(record.players[shot.shooter], 15), to_string(shot.cell),
                        kAnswerNames[shot.answer]);
    text += judged.best_chance == 0
                ? "no fleet fits"
                : fmt::format("{:>5}%   {} {:>5}%", chance_text(judged.chance),
                              to_string(judged.best), chance_text(judged.best_chance));
    text += judged.wasted() ? "  " + painted("wasted", "31") + "\n" : "\n";
  }
  return text;
}

std::string game_text(int number, const Record& record,
                      const std::vector<general::ShotReview>& reviews) {
  std::string text = fmt::format(
      "Game {}: {} against {}{}\n\n", number, printable(record.players[Side(0)]),
      printable(record.players[Side(1)]), record.date.empty() ? "" : ", " + printable(record.date));
  if (!reviews.empty()) text += shot_table(record, reviews) + "\n";
  text += final_boards(record) + "\n" + verdict(record);
  for (const Fault& fault : record.faults) {
    text += printable(record.players[fault.player]) + " " + printable(fault.text) + ".\n";
  }
  return text;
}

std::string game_json(int number, const Record& record,
                      const std::vector<general::ShotReview>& reviews,
                      const std::optional<Problem>& flaw) {
  OrderedJson game{{"game", number},
                   {"players", record.players.values},
                   {"winner", record.winner ? OrderedJson(record.winner->index()) : OrderedJson()},
                   {"reason", kReasonNames[record.reason]},
                   {"problem", flaw ? OrderedJson(flaw->text) : OrderedJson()},
                   {"shots", OrderedJson::array()}};
  for (std::size_t i = 0; i < reviews.size(); ++i) {
    const general::Shot& shot = record.game.shots()[i];
    game["shots"].push_back({{"player", shot.shooter.index()},
                             {"shot", to_string(shot.cell)},
                             {"answer", kAnswerNames[shot.answer]},
                             {"chance", reviews[i].chance},
                             {"best", to_string(reviews[i].best)},
                             {"best_chance", reviews[i].best_chance}});
  }
  return json_line(game) + "\n";
}

void show(int number, const Record& record, const std::optional<Problem>& flaw, bool json) {
  general::Solver solver;
  const std::vector<general::ShotReview> reviews = review(record.game, solver);
  std::cout << (json ? game_json(number, record, reviews, flaw)
                     : game_text(number, record, reviews));
  std::cout.flush();
}

std::string summary(int audited, int flawed) {
  if (audited == 1) return flawed == 0 ? "The audit passed.\n" : "The audit failed.\n";
  return fmt::format("{} of {} games passed the audit. --game N shows another.\n", audited - flawed,
                     audited);
}

int replay(const ReplayOptions& options) {
  Input input(options.file);
  RecordReader reader(input.stream());
  int games = 0;
  int flawed = 0;
  bool shown = false;
  while (const std::optional<Result<Record>> record = reader.next()) {
    ++games;
    if (games < options.game) continue;
    const std::optional<Problem> flaw = *record ? audit(**record) : record->error();
    if (*record && !shown) show(games, **record, flaw, options.json);
    shown = shown || *record;
    if (flaw) ++flawed;
    if (flaw && flawed <= kMostNamed) {
      std::cerr << fmt::format("seabattle: {}, game {}: {}\n", input.name(), games, flaw->text);
    }
    if (games == options.game) break;
  }
  if (games == 0) throw std::runtime_error(input.name() + " holds no game");
  if (games < options.game)
    throw UsageError(input.name() + " holds only " + counted(games, "game"));

  std::ostream& remarks = options.json ? std::cerr : std::cout;
  if (shown) remarks << summary(options.game > 0 ? 1 : games, flawed);
  return flawed == 0 ? kDone : kAtFault;
}

}  // namespace

Command replay_command() {
  const auto given = std::make_shared<ReplayOptions>();
  return {
      .name = "replay",
      .summary = "Audit a record, and show a game with each shot's chance",
      .options = {{"FILE", "", "A record, or - for standard input", into_text(given->file), true},
                  {"--game", "N",
                   "Take only the file's Nth game; otherwise audit all and show the first",
                   into_number(given->game, 1, std::numeric_limits<int>::max())},
                  {"--json", "", "Print the game as one line of JSON", &given->json}},
      .run = [given] { return replay(*given); }};
}

}  // namespace seabattle::cli
