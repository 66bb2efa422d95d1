#include "report/report_json.h"

#include "base/json.h"
#include "base/text.h"
#include "record/record_json.h"
#include "report/report.h"

namespace seabattle::report {
namespace {

OrderedJson misses_json(const Misses& misses) {
  const std::optional<Misses::Estimate> estimate = misses.estimate();
  return estimate ? OrderedJson{{"mean", estimate->mean}, {"at_least", estimate->at_least}}
                  : OrderedJson();
}

OrderedJson player_json(const PlayerResults& player) {
  const auto [elo, margin] = player.rating;
  OrderedJson object{{"name", player.name},
                     {"elo", elo},
                     {"interval", {elo - margin, elo + margin}},
                     {"games", player.games},
                     {"wins", player.wins},
                     {"misses_as_shooter", misses_json(player.as_shooter)},
                     {"misses_as_placer", misses_json(player.as_placer)},
                     {"forfeits", OrderedJson::object()},
                     {"games_with_faults", player.faults},
                     {"shot_ms", nullptr}};
  for (const auto& [reason, count] : player.forfeits)
    object["forfeits"][std::string(kReasonNames[reason])] = count;
  if (!player.times.empty()) {
    object["shot_ms"] = {{"mean", player.times.mean_ms()},
                         {"p99", player.times.percentile_ms(0.99)},
                         {"longest", player.times.longest_ms()}};
  }
  return object;
}

OrderedJson sample_json(const Standings::Sample& sample) {
  const Record& record = sample.record;
  std::string shots;
  for (const Shot& shot : record.game.shots()) {
    shots += {static_cast<char>('0' + shot.cell.row()), static_cast<char>('0' + shot.cell.column()),
              kAnswerLetters[static_cast<std::size_t>(shot.answer)]};
  }
  const auto digits = [&](Side side) {
    return record.fleets[side] ? record.fleets[side]->digits() : "";
  };
  return {{"players", sample.players.values},
          {"fleets", OrderedJson::array({digits(Side(0)), digits(Side(1))})},
          {"first", record.game.first().index()},
          {"shots", shots},
          {"winner", record.winner ? record.winner->index() : -1},
          {"reason", kReasonNames[record.reason]},
          {"detail", first_characters(record.detail, 3000)}};
}

}  // namespace

std::string to_json(const Standings& standings) {
  OrderedJson report{{"title", standings.title},           {"games", standings.games},
                     {"duplicates", standings.duplicates}, {"missing", OrderedJson::array()},
                     {"standings", OrderedJson::array()},  {"cross_table", standings.wins}};
  for (const Coverage::Gap& gap : standings.gaps) {
    report["missing"].push_back(
        {{"tournament", gap.tournament}, {"games", gap.games}, {"what", gap.what}});
  }
  for (const PlayerResults& player : standings.players)
    report["standings"].push_back(player_json(player));
  return json_line(report) + "\n";
}

std::string samples_json(const Standings& standings) {
  OrderedJson names = OrderedJson::array();
  for (const PlayerResults& player : standings.players) names.push_back(player.name);
  std::string text = R"({"names":)" + json_line(names) + R"(,"games":[)";
  for (const Standings::Sample& sample : standings.samples) {
    text += (&sample == standings.samples.data() ? "" : ",") + sample_json(sample).dump();
  }
  std::string safe;
  for (const char c : text + "]}") c == '<' ? safe += "\\u003c" : safe += c;
  return safe;
}

}  // namespace seabattle::report
