#include "record/audit.h"

#include <algorithm>

#include "base/phrase.h"
#include "base/text.h"

namespace seabattle {
namespace {

Phrase shot_name(const general::Game& game, const general::Shot& shot) {
  return phrase("shot %1 at %2", &shot - game.shots().data() + 1, shot.cell);
}

Phrase an_answer(Answer answer) {
  if (answer == Answer::miss) return phrase("a miss");
  return answer == Answer::hit ? phrase("a hit") : phrase("a kill");
}

std::optional<Problem> find_repeat(const Record& record) {
  const general::Game& game = record.game;
  const int different = game.view(Side(0)).fired().size() + game.view(Side(1)).fired().size();
  if (different == std::ssize(game.shots())) return std::nullopt;
  PerSide<general::CellSet> fired;
  for (const general::Shot& shot : game.shots()) {
    // We leave the shot that forfeits a game out of its record, but another referee may not.
    const bool forfeits = &shot == &game.shots().back() && record.reason == Reason::repeated_shot &&
                          record.winner != shot.shooter;
    if (fired[shot.shooter].contains(shot.cell) && !forfeits) {
      return problem("%1 repeats an earlier one", shot_name(game, shot));
    }
    fired[shot.shooter].insert(shot.cell);
  }
  return std::nullopt;
}

std::optional<Problem> check_answers(const Record& record, Side owner) {
  if (record.reason == Reason::cheated && record.winner != owner) return std::nullopt;
  const std::optional<general::Fleet>& fleet = record.fleets[owner];
  const std::optional<Problem> lie = fleet ? find_lie(record.game, owner, *fleet)
                                           : record.game.view(owner.other()).contradiction();
  if (!lie) return std::nullopt;
  return problem("%1 answered falsely: %2", in_quotes(record.players[owner]), *lie);
}

bool could_repeat(const general::Game& game, Side loser) {
  const bool has_fired = !game.view(loser).fired().empty();
  // A salvo that forfeits is left out whole, and even the first can name a cell twice.
  if (game.turn() == loser) return has_fired || game.shots_due() > 1;
  if (!has_fired || game.shots().back().shooter != loser) return false;
  // The turn has passed, so the repeat must be the last shot. Releases never asked that of classic.
  const general::Shot& last = game.shots().back();
  const auto is_like_last = [&last](const general::Shot& shot) {
    return shot.shooter == last.shooter && shot.cell == last.cell;
  };
  return game.rules().is_classic() || std::ranges::count_if(game.shots(), is_like_last) > 1;
}

/// Whether the shots and fleets allow that player to have lost for the record's reason.
bool could_lose(const Record& record, Side loser) {
  const general::Game& game = record.game;
  switch (record.reason) {
    case Reason::bad_fleet: return game.shots().empty() && !record.fleets[loser];
    case Reason::bad_shot: return game.turn() == loser;
    case Reason::repeated_shot: return could_repeat(game, loser);
    case Reason::cheated:
      return !record.fleets[loser] || find_lie(game, loser, *record.fleets[loser]);
    default: return true;
  }
}

std::optional<Problem> check_verdict(const Record& record) {
  const std::optional<Side> sinker = record.game.winner();
  if (record.reason == Reason::sunk && !sinker) {
    return problem("the reason is \"sunk\", but both players have ships afloat");
  }
  // One who sank the fleet still has to pass the audit, and to stay for it.
  const bool failed_audit = record.reason == Reason::cheated ||
                            (record.reason == Reason::disconnected && record.winner != sinker);
  if (sinker && !failed_audit && (record.winner != sinker || record.reason != Reason::sunk)) {
    return problem("%1 sank the whole enemy fleet, but the verdict says otherwise",
                   in_quotes(record.players[*sinker]));
  }
  if (record.winner && !could_lose(record, record.winner->other())) {
    return problem("the shots and fleets do not allow %1 to have lost by %2",
                   in_quotes(record.players[record.winner->other()]),
                   std::string(kReasonNames[record.reason]));
  }
  return std::nullopt;
}

}  // namespace

std::optional<Problem> find_lie(const general::Game& game, Side owner,
                                const general::Fleet& fleet) {
  general::CellSet fired;
  for (const general::Shot& shot : game.shots()) {
    if (shot.shooter == owner) continue;
    const general::Response truth = fleet.answer(shot.cell, fired);
    if (truth.answer != shot.answer) {
      return problem("%1 was %2, not %3", shot_name(game, shot), an_answer(truth.answer),
                     an_answer(shot.answer));
    }
    if (truth.told != shot.told) {
      return problem("%1 was %2, not %3", shot_name(game, shot), in_quotes(to_string(truth)),
                     in_quotes(to_string(shot.response())));
    }
    fired.insert(shot.cell);
  }
  return std::nullopt;
}

std::optional<Problem> audit(const Record& record, Answers answers) {
  std::optional<Problem> repeat = find_repeat(record);
  if (repeat && !record.repeats_are_misses) return repeat;
  for (const Side owner : kSides) {
    if (answers == Answers::from_fleets && record.fleets[owner]) continue;
    std::optional<Problem> lie = check_answers(record, owner);
    if (lie) return lie;
  }
  return check_verdict(record);
}

}  // namespace seabattle
