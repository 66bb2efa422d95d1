#include <algorithm>

#include "play/history.h"
#include "play/skill_trend.h"
#include "record/record_json.h"
#include "record/record_reader.h"
#include "wasm/model.h"
#include "wasm/rules_view.h"
#include "wasm/views.h"

namespace seabattle::wasm {
namespace {

struct GameFile {
  std::vector<Record> games;
  std::vector<Problem> problems;  ///< The first few.
  int skipped = 0;
};

/// It stops after `most` games, or after as many lines that are none.
GameFile read_games(std::string_view bytes, std::size_t most) {
  constexpr std::size_t kMostProblems = 3;
  RecordReader reader(bytes);
  GameFile file;
  while (file.games.size() < most && static_cast<std::size_t>(file.skipped) < most) {
    std::optional<Result<Record>> game = reader.next();
    if (!game) break;
    if (*game) {
      file.games.push_back(*std::move(*game));
      continue;
    }
    ++file.skipped;
    if (file.problems.size() < kMostProblems) file.problems.push_back(game->error());
  }
  return file;
}

class HistoryModel : public Model {
 public:
  HistoryModel(const Command& command, Context context)
      : file_(by_date(read_games(command.payload, command.payload.size()))),
        played_(play::rule_sets_played(file_.games)),
        context_(std::move(context)) {
    show_rules(played_.empty() ? RuleSet() : played_.front(), command.text("skills"));
  }

  Json obey(const Command& command) override {
    if (command.name() == "rules") {
      show_rules(played_.at(command.fields["index"].count()), trend_->cache());
      context_.on_change()();
      return {};
    }
    if (command.name() == "more") {
      rows_ += kRowsAtOnce;
      context_.on_change()();
      return {};
    }
    const auto row = static_cast<std::size_t>(command.fields["row"].count());
    return row < file_.games.size() ? to_json(game_in_row(row)) : "";
  }

  Json view(const Command& /*command*/) const override {
    const bool with_rules = play::has_other_rules(file_.games);
    Json view;
    view["count"] = file_.games.size();
    view["unreadable"] = file_.skipped;
    view["opponentHeadings"] = say_each(play::opponent_headings());
    view["gameHeadings"] = say_each(play::game_headings(with_rules));
    view["opponents"] = view["games"] = view["skills"] = view["played"] = Json::array();
    for (const RuleSet& rules : played_) view["played"].push_back(rules_view(rules));
    view["rules"] = rules_view(shown_);
    for (const play::OpponentStats& stats : play::opponent_stats(file_.games, shown_)) {
      view["opponents"].push_back(say_each(play::opponent_row(stats)));
    }
    const std::size_t rows = std::min(file_.games.size(), rows_);
    for (std::size_t row = 0; row < rows; ++row) {
      Json& game = view["games"].emplace_back();
      game["date"] = game_in_row(row).date;
      game["cells"] = say_each(play::game_row(game_in_row(row), with_rules));
    }
    for (const play::SkillTrend::Point& point : trend_->points()) {
      Json& skill = view["skills"].emplace_back();
      skill["date"] = point.date;
      skill["hinted"] = point.hinted;
      skill["skill"] = point.skill ? Json(*point.skill) : Json();
    }
    view["skillSummary"] = say(trend_->summary());
    return view;
  }

 private:
  static constexpr std::size_t kRowsAtOnce = 30;

  static GameFile by_date(GameFile file) {
    std::ranges::sort(file.games, {}, &Record::date);
    return file;
  }

  void show_rules(const RuleSet& rules, const std::string& skills) {
    const auto on_skill = [this] {
      context_.emit("skills", trend_->cache());
      context_.on_change()();
    };
    shown_ = rules;
    trend_ =
        std::make_unique<play::SkillTrend>(file_.games, skills, context_.engine, on_skill, rules);
  }

  const Record& game_in_row(std::size_t row) const {
    return file_.games[file_.games.size() - 1 - row];
  }

  GameFile file_;
  std::vector<RuleSet> played_;
  Context context_;
  RuleSet shown_;  ///< The statistics are of these rules alone.
  std::unique_ptr<play::SkillTrend> trend_;
  std::size_t rows_ = kRowsAtOnce;
};

}  // namespace

std::unique_ptr<Model> open_history(const Command& command, const Context& context) {
  return std::make_unique<HistoryModel>(command, context);
}

Json read_records(const Command& command) {
  const GameFile file = read_games(command.payload, command.fields["most"].count());
  Json view;
  view["lines"] = view["problems"] = Json::array();
  for (const Record& game : file.games) view["lines"].push_back(to_json(game));
  for (const Problem& problem : file.problems)
    view["problems"].push_back(page_language().say(problem));
  view["skipped"] = file.skipped;
  return view;
}

}  // namespace seabattle::wasm
