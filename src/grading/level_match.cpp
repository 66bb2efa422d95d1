#include "grading/level_match.h"

#include <fstream>

#include "arena/tournament/match.h"
#include "grading/record_log.h"

namespace seabattle::grading {
namespace {

constexpr Side kStudent(0);

bool is_over(const LevelScore& score, MatchLength length) {
  const bool is_settled = score.lead != arena::Lead::too_close;
  return score.games() >= length.least && (is_settled || score.games() >= length.most);
}

void count_game(const Record& game, LevelScore& score) {
  if (game.winner == kStudent && game.reason != Reason::sunk) {
    throw std::runtime_error(
        "one of our own levels forfeited, so this machine is too busy to grade "
        "fairly. The same command resumes.\n" +
        game.detail);
  }
  if (game.winner == kStudent) {
    ++score.wins;
  } else {
    ++score.losses;
    std::optional<Record>& first =
        game.reason == Reason::sunk ? score.first_loss : score.first_forfeit;
    if (!first) first = game;
  }
  if (game.reason != Reason::sunk) ++score.forfeits;
  if (score.lead == arena::Lead::too_close)
    score.lead = arena::settled_lead(score.wins, score.losses);
}

}  // namespace

LevelScore play_level(const arena::BotCommand& bot, Level level, MatchLength length,
                      const fs::path& path, const Conditions& conditions,
                      const platform::Stop& stop) {
  LevelScore score;
  RecordLog log(path);
  for_each_game(path, [&](const Record& game) {
    if (!is_over(score, length) && game.number == score.games() + 1) count_game(game, score);
  });

  // The level is our own program, and must never lose on time under a limit meant for students.
  const arena::Match match{.bots = {bot, arena::BotCommand::level(kLevelNames[level])},
                           .seed = conditions.seed + 1 + static_cast<int>(level),
                           .settings = conditions.for_games(),
                           .sandboxed = conditions.is_sandboxed(),
                           .time_limits = {std::nullopt, std::chrono::seconds(60)}};
  while (!is_over(score, length)) {
    const Record game = match.play(score.games() + 1, stop, nullptr);
    count_game(game, score);
    log.append(game);
  }
  return score;
}

}  // namespace seabattle::grading
