#include "cli/output/match_report.h"

#include <fmt/format.h>

#include "base/json.h"
#include "base/percent.h"
#include "base/text.h"
#include "cli/output/boards.h"
#include "cli/output/terminal.h"

namespace seabattle::cli {
namespace {

using arena::Score;
using Decision = arena::Sprt::Decision;

constexpr Side kA(0);
constexpr Side kB(1);
constexpr Names<Decision, 3> kDecisionNames{{"undecided", "elo0", "elo1"}};

int decided(const Score& score) { return score.wins(kA) + score.wins(kB); }

double share(const Score& score) {
  return decided(score) == 0 ? 0.5 : static_cast<double>(score.wins(kA)) / decided(score);
}

arena::Interval interval(const Score& score) {
  return arena::win_interval(score.wins(kA), score.wins(kB));
}

std::string sprt_text(const std::string& name, const SprtState& sprt) {
  std::string outcome = "undecided";
  if (sprt.decision != Decision::undecided) {
    const bool stronger = sprt.decision == Decision::elo1;
    outcome = fmt::format("{} is {:+g} Elo rather than {:+g}", name,
                          stronger ? sprt.test.elo1 : sprt.test.elo0,
                          stronger ? sprt.test.elo0 : sprt.test.elo1);
  }
  return fmt::format("SPRT: {} (LLR {:.2f}, bounds ±{:.2f}).\n", outcome, sprt.ratio,
                     arena::Sprt::bound());
}

}  // namespace

std::string game_verdict(const Record& record) {
  if (!record.forfeits) return verdict(record);
  std::string text = "Nobody wins.\n";
  for (const Side side : kSides) {
    const Loss loss = loss_of(record, side);
    text += fmt::format("{} forfeits ({}).\n{}", printable(record.players[side]),
                        kReasonNames[loss.reason], indented(loss.detail));
  }
  return text;
}

std::string short_score(const Score& score) {
  return fmt::format("{}-{}, {}% ({}-{})", score.wins(kA), score.wins(kB), percent(share(score), 1),
                     percent(interval(score).low, 1), percent(interval(score).high, 1));
}

std::string match_text(const arena::Match& match, const Score& score,
                       const std::optional<SprtState>& sprt, const Repeater& repeat) {
  std::string text;
  for (const Score::Forfeits& kind : score.forfeits()) {
    text += fmt::format("{} forfeited {} ({}). The first was game {}:\n{}To repeat: {}\n\n",
                        kind.loser ? match.bots[*kind.loser].name : "Both",
                        counted(kind.count, "game"), kReasonNames[kind.reason], kind.first_game,
                        indented(kind.first_detail), repeat(kind.first_game));
  }
  const std::string& name = match.bots[kA].name;
  text += painted(
      fmt::format("{} {} - {} {}", name, score.wins(kA), score.wins(kB), match.bots[kB].name), "1");
  const RuleSet& rules = match.settings.rules;
  text += fmt::format(" in {} ({}seed {})\n", counted(score.games(), "game"),
                      rules.is_classic() ? "" : "rules " + rules.name() + "; ", match.seed);
  if (decided(score) < score.games()) {
    text += fmt::format("Nobody won {}.\n", counted(score.games() - decided(score), "game"));
  }
  if (decided(score) > 0) {
    text += fmt::format("{} wins {}%; the 95% interval is {}% to {}%.\n", name,
                        percent(share(score), 1), percent(interval(score).low, 1),
                        percent(interval(score).high, 1));
  }
  return sprt ? text + sprt_text(name, *sprt) : text;
}

std::string match_json(const arena::Match& match, const Score& score,
                       const std::optional<SprtState>& sprt, const Repeater& repeat) {
  OrderedJson result{{"players", OrderedJson::array({match.bots[kA].name, match.bots[kB].name})},
                     {"games", score.games()},
                     {"wins", {score.wins(kA), score.wins(kB)}},
                     {"score", decided(score) > 0 ? OrderedJson(share(score)) : OrderedJson()},
                     {"interval", {interval(score).low, interval(score).high}},
                     {"seed", match.seed},
                     {"forfeits", OrderedJson::array()}};
  if (!match.settings.rules.is_classic()) result["rules"] = match.settings.rules.name();
  for (const Score::Forfeits& kind : score.forfeits()) {
    result["forfeits"].push_back(
        {{"player", kind.loser ? OrderedJson(kind.loser->index()) : OrderedJson()},
         {"reason", kReasonNames[kind.reason]},
         {"count", kind.count},
         {"first_game", kind.first_game},
         {"detail", kind.first_detail},
         {"repeat", repeat(kind.first_game)}});
  }
  if (sprt) {
    result["sprt"] = {{"elo0", sprt->test.elo0},
                      {"elo1", sprt->test.elo1},
                      {"llr", sprt->ratio},
                      {"decision", kDecisionNames[sprt->decision]}};
  }
  return json_line(result) + "\n";
}

}  // namespace seabattle::cli
