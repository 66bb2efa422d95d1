#include "base/json.h"
#include "record/record_json.h"

namespace seabattle {

namespace {

OrderedJson answers_json(const general::Game& game) {
  if (game.rules().is_classic()) {
    std::string letters;
    for (const general::Shot& shot : game.shots()) {
      letters += kAnswerLetters[static_cast<std::size_t>(shot.answer)];
    }
    return letters;
  }
  OrderedJson lines = OrderedJson::array();
  for (const general::Shot& shot : game.shots()) lines.push_back(to_string(shot.response()));
  return lines;
}

void write_context(const Record& record, OrderedJson& object) {
  if (record.repeats_are_misses) object["repeat_shot"] = "miss";
  if (!record.date.empty()) object["date"] = record.date;
  if (record.keeper) object["keeper"] = record.keeper->index();
  if (record.remote_opponent) object["opponent"] = "remote";
  if (record.hinted) object["help"] = "hint";
  if (record.seed) object["seed"] = *record.seed;
  if (record.number) object["game"] = *record.number;
  if (!record.terms.empty()) object["terms"] = record.terms;
  if (const std::optional<TournamentTag>& tag = record.tournament) {
    OrderedJson& about = object["tournament"] = {{"name", tag->name},
                                                 {"terms", tag->terms},
                                                 {"entrants", tag->entrants},
                                                 {"games", tag->games_a_pair}};
    if (!tag->gauntlet.empty()) about["gauntlet"] = tag->gauntlet;
    if (tag->shards > 1) about["shard"] = {tag->shard, tag->shards};
  }
  if (record.versions != PerSide<std::string>()) object["versions"] = record.versions.values;
}

}  // namespace

std::string to_json(const Record& record) {
  const RuleSet& rules = record.game.rules();
  OrderedJson object{{"format", rules.is_classic() ? kClassicRecordFormat : kRecordFormat}};
  if (!rules.is_classic()) object["rules"] = rules.pairs();
  for (const Side side : kSides) {
    object["players"].push_back(record.players[side]);
    object["fleets"].push_back(record.fleets[side] ? OrderedJson(record.fleets[side]->marks())
                                                   : OrderedJson());
  }
  object["first"] = record.game.first().index();
  object["shots"] = OrderedJson::array();
  for (const general::Shot& shot : record.game.shots()) {
    object["shots"].push_back(to_string(shot.cell));
  }
  const bool fleets_shown = record.fleets[Side(0)] && record.fleets[Side(1)];
  // The second format always has them: the same cells split into other ships would replay just as
  // well, and only the answers show that these are not the ships that played.
  if (!fleets_shown || record.reason == Reason::cheated || !rules.is_classic()) {
    object["answers"] = answers_json(record.game);
  }
  object["winner"] = record.winner ? OrderedJson(record.winner->index()) : OrderedJson();
  object["reason"] = kReasonNames[record.reason];

  if (!record.detail.empty()) object["detail"] = record.detail;
  if (record.forfeits) {
    for (const Loss& loss : *record.forfeits) {
      object["forfeits"].push_back(
          {{"reason", kReasonNames[loss.reason]}, {"detail", loss.detail}});
    }
  }
  for (const Fault& fault : record.faults) {
    object["faults"].push_back(
        {{"player", fault.player.index()}, {"kind", fault.kind}, {"text", fault.text}});
  }
  write_context(record, object);
  for (const auto time : record.shot_times) object["times_us"].push_back(time.count());
  return json_line(object);
}

}  // namespace seabattle
