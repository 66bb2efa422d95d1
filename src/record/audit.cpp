#include "record/audit.h"

#include "base/text.h"

namespace seabattle {
namespace {

std::string shot_name(const Game& game, const Shot& shot) {
  return "shot " + std::to_string(&shot - game.shots().data() + 1) + " at " + to_string(shot.cell);
}

std::optional<Problem> find_repeat(const Record& record) {
  PerSide<CellSet> fired;
  for (const Shot& shot : record.game.shots()) {
    // We leave the shot that forfeits a game out of its record, but another referee may not.
    const bool forfeits = &shot == &record.game.shots().back() &&
                          record.reason == Reason::repeated_shot && record.winner != shot.shooter;
    if (fired[shot.shooter].contains(shot.cell) && !forfeits) {
      return Problem{shot_name(record.game, shot) + " repeats an earlier one"};
    }
    fired[shot.shooter].insert(shot.cell);
  }
  return std::nullopt;
}

std::optional<Problem> check_answers(const Record& record, Side owner) {
  if (record.reason == Reason::cheated && record.winner != owner) return std::nullopt;
  const std::optional<Fleet>& fleet = record.fleets[owner];
  const std::optional<Problem> problem = fleet ? find_lie(record.game, owner, *fleet)
                                               : record.game.view(owner.other()).contradiction();
  if (!problem) return std::nullopt;
  return Problem{in_quotes(record.players[owner]) + " answered falsely: " + problem->text};
}

/// Whether the shots and fleets allow that player to have lost for the record's reason.
bool could_lose(const Record& record, Side loser) {
  const Game& game = record.game;
  switch (record.reason) {
    case Reason::bad_fleet: return game.shots().empty() && !record.fleets[loser];
    case Reason::bad_shot: return game.turn() == loser;
    case Reason::repeated_shot:
      return !game.view(loser).fired().empty() &&
             (game.turn() == loser || game.shots().back().shooter == loser);
    case Reason::cheated:
      return !record.fleets[loser] || find_lie(game, loser, *record.fleets[loser]);
    default: return true;
  }
}

std::optional<Problem> check_verdict(const Record& record) {
  const std::optional<Side> sinker = record.game.winner();
  if (record.reason == Reason::sunk && !sinker) {
    return Problem{"the reason is \"sunk\", but both players have ships afloat"};
  }
  if (sinker && record.reason != Reason::cheated &&
      (record.winner != sinker || record.reason != Reason::sunk)) {
    return Problem{in_quotes(record.players[*sinker]) +
                   " sank the whole enemy fleet, but the verdict says otherwise"};
  }
  if (record.winner && !could_lose(record, record.winner->other())) {
    return Problem{"the shots and fleets do not allow " +
                   in_quotes(record.players[record.winner->other()]) + " to have lost by " +
                   std::string(kReasonNames[record.reason])};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Problem> find_lie(const Game& game, Side owner, const Fleet& fleet) {
  CellSet fired;
  for (const Shot& shot : game.shots()) {
    if (shot.shooter == owner) continue;
    if (const Answer truth = fleet.answer(shot.cell, fired); truth != shot.answer) {
      return Problem{shot_name(game, shot) + " was a " + std::string(kAnswerNames[truth]) +
                     ", not a " + std::string(kAnswerNames[shot.answer])};
    }
    fired.insert(shot.cell);
  }
  return std::nullopt;
}

std::optional<Problem> audit(const Record& record) {
  if (auto problem = record.repeats_are_misses ? std::nullopt : find_repeat(record)) return problem;
  for (const Side owner : kSides) {
    if (auto problem = check_answers(record, owner)) return problem;
  }
  return check_verdict(record);
}

}  // namespace seabattle
