#include <nlohmann/json.hpp>

#include "record/record_json.h"

namespace seabattle {

std::string to_json(const Record& record) {
  using Json = nlohmann::ordered_json;
  Json object{{"format", kRecordFormat}};
  for (const Side side : kSides) {
    object["players"].push_back(record.players[side]);
    object["fleets"].push_back(record.fleets[side] ? Json(record.fleets[side]->digits()) : Json());
  }
  object["first"] = record.game.first().index();
  object["shots"] = Json::array();
  std::string answers;
  for (const Shot& shot : record.game.shots()) {
    object["shots"].push_back(to_string(shot.cell));
    answers += kAnswerLetters[static_cast<std::size_t>(shot.answer)];
  }
  const bool fleets_shown = record.fleets[Side(0)] && record.fleets[Side(1)];
  if (!fleets_shown || record.reason == Reason::cheated) object["answers"] = answers;
  object["winner"] = record.winner ? Json(record.winner->index()) : Json();
  object["reason"] = kReasonNames[record.reason];

  if (!record.detail.empty()) object["detail"] = record.detail;
  for (const Fault& fault : record.faults) {
    object["faults"].push_back(
        {{"player", fault.player.index()}, {"kind", fault.kind}, {"text", fault.text}});
  }
  if (record.repeats_are_misses) object["repeat_shot"] = "miss";
  if (!record.date.empty()) object["date"] = record.date;
  if (record.keeper) object["keeper"] = record.keeper->index();
  if (record.seed) object["seed"] = *record.seed;
  if (record.number) object["game"] = *record.number;
  if (const std::optional<TournamentTag>& tag = record.tournament) {
    Json& about = object["tournament"] = {{"name", tag->name},
                                          {"terms", tag->terms},
                                          {"entrants", tag->entrants},
                                          {"games", tag->games_a_pair}};
    if (!tag->gauntlet.empty()) about["gauntlet"] = tag->gauntlet;
    if (tag->shards > 1) about["shard"] = {tag->shard, tag->shards};
  }
  for (const auto time : record.shot_times) object["times_us"].push_back(time.count());
  return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace seabattle
