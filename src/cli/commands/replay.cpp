#include <fmt/format.h>

#include <algorithm>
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

struct ReviewedShot {
  general::Shot shot;
  general::ShotReview judged;
  int salvo = 0;  ///< Among its shooter's, from 1.
  bool any_fleet = true;
  bool exact = true;
  float margin = 0;  ///< Of an estimate.
};

std::vector<ReviewedShot> review_game(const general::Game& game) {
  general::Solver solver;
  general::Odds odds;
  std::vector<ReviewedShot> reviews;
  PerSide<int> salvos{};
  for (int index = 0; index < std::ssize(game.shots()); ++index) {
    const general::Shot& shot = game.shots()[index];
    const general::Choice choice = choice_of(game, index);
    if (choice.aimed_at.empty()) {
      odds = solver.odds(choice.known);
      ++salvos[shot.shooter];
    }
    reviews.push_back({shot, review_shot(choice, shot.cell, odds), salvos[shot.shooter],
                       odds.fleets > 0, odds.exact, odds.margin});
  }
  return reviews;
}

/// The solver's chances are within 1e-5, so a certain hit may come out just short of 1.
std::string chance_text(double chance, bool exact) {
  return (exact ? "" : "~") + percent(chance > 1 - 1e-5 ? 1 : chance, 1);
}

/// The protocol's line, with its first word in lower case: "kill 3".
std::string answer_text(const general::Shot& shot) {
  const std::string_view word = kAnswerNames[shot.answer];
  return to_string(shot.response()).replace(0, word.size(), word);
}

std::string judgement(const ReviewedShot& review, const RuleSet& rules) {
  const general::ShotReview& judged = review.judged;
  if (!review.any_fleet || judged.best_chance == 0)
    return review.exact ? "no fleet fits" : "no fleet was found";
  const std::size_t longest_name = to_string(rules.cell_at(rules.cell_count() - 1)).size();
  return fmt::format("{:>5}%   {:<{}} {:>5}%{}", chance_text(judged.chance, review.exact),
                     to_string(judged.best), longest_name,
                     chance_text(judged.best_chance, review.exact),
                     judged.wasted() ? "  " + painted("wasted", "31") : "");
}

std::string note_on_estimates(const std::vector<ReviewedShot>& reviews) {
  std::optional<float> margin;
  for (const ReviewedShot& review : reviews) {
    if (review.any_fleet && !review.exact) margin = std::max(margin.value_or(0), review.margin);
  }
  if (!margin) return "";
  return fmt::format(
      "~ marks an estimate, where the fleets were too many to count.\n"
      "19 times in 20 it is within {} points of the true percentage.\n",
      percent(*margin, 1));
}

std::string shot_table(const Record& record, const std::vector<ReviewedShot>& reviews) {
  const RuleSet& rules = record.game.rules();
  std::size_t width = 6;
  for (const ReviewedShot& review : reviews)
    width = std::max(width, answer_text(review.shot).size());
  const auto salvo_column = [&rules](const auto& value) {
    return rules.turn() == Turn::salvo ? fmt::format("{:<5} ", value) : "";
  };
  std::string text =
      fmt::format("{:>3}  {:<16} {}{:<4} {:<{}} {:>6}   {}\n", "#", "Player", salvo_column("Salvo"),
                  "Shot", "Answer", width, "Chance", "Likeliest");
  for (std::size_t i = 0; i < reviews.size(); ++i) {
    const general::Shot& shot = reviews[i].shot;
    text +=
        fmt::format("{:>3}  {:<16} {}{:<4} {:<{}} {}\n", i + 1,
                    printable(record.players[shot.shooter], 15), salvo_column(reviews[i].salvo),
                    to_string(shot.cell), answer_text(shot), width, judgement(reviews[i], rules));
  }
  return text + note_on_estimates(reviews);
}

std::string game_text(int number, const Record& record, const std::vector<ReviewedShot>& reviews) {
  const RuleSet& rules = record.game.rules();
  std::string text = fmt::format(
      "Game {}: {} against {}{}\n", number, printable(record.players[Side(0)]),
      printable(record.players[Side(1)]), record.date.empty() ? "" : ", " + printable(record.date));
  text += rules.is_classic() ? "\n" : "Rules: " + rules.name() + "\n\n";
  if (!reviews.empty()) text += shot_table(record, reviews) + "\n";
  text += final_boards(record) + "\n" + verdict(record);
  for (const Fault& fault : record.faults) {
    text += printable(record.players[fault.player]) + " " + printable(fault.text) + ".\n";
  }
  return text;
}

OrderedJson shot_json(const ReviewedShot& review, const RuleSet& rules) {
  const general::Shot& shot = review.shot;
  OrderedJson object{
      {"player", shot.shooter.index()},        {"shot", to_string(shot.cell)},
      {"answer", kAnswerNames[shot.answer]},   {"chance", review.judged.chance},
      {"best", to_string(review.judged.best)}, {"best_chance", review.judged.best_chance}};
  if (rules.is_classic()) return object;
  object["told"] = to_string(shot.response());
  if (rules.turn() == Turn::salvo) object["salvo"] = review.salvo;
  object["exact"] = review.exact;
  if (!review.exact) object["margin"] = review.margin;
  return object;
}

std::string game_json(int number, const Record& record, const std::vector<ReviewedShot>& reviews,
                      const std::optional<Problem>& flaw) {
  const RuleSet& rules = record.game.rules();
  OrderedJson game{{"game", number},
                   {"players", record.players.values},
                   {"winner", record.winner ? OrderedJson(record.winner->index()) : OrderedJson()},
                   {"reason", kReasonNames[record.reason]},
                   {"problem", flaw ? OrderedJson(flaw->text) : OrderedJson()}};
  if (!rules.is_classic()) game["rules"] = rules.name();
  game["shots"] = OrderedJson::array();
  for (const ReviewedShot& review : reviews) game["shots"].push_back(shot_json(review, rules));
  return json_line(game) + "\n";
}

void show(int number, const Record& record, const std::optional<Problem>& flaw, bool json) {
  const std::vector<ReviewedShot> reviews = review_game(record.game);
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
