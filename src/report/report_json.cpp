#include "report/report_json.h"

#include "base/json.h"
#include "report/report.h"
#include "report/tables.h"

namespace seabattle::report {
namespace {

OrderedJson misses_json(const Misses& misses, int hits = 0) {
  const std::optional<Misses::Estimate> estimate = misses.estimate(hits);
  return estimate ? OrderedJson{{"mean", estimate->mean}, {"at_least", estimate->at_least}}
                  : OrderedJson();
}

OrderedJson player_json(const PlayerResults& player) {
  const auto [elo, margin] = player.rating;
  OrderedJson object{{"name", player.name},
                     {"rank", player.rank},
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

OrderedJson sample_json(const Sample& sample) {
  OrderedJson game{{"players", sample.players.values},
                   {"fleets", sample.fleets.values},
                   {"first", sample.first.index()},
                   {"shots", sample.shots},
                   {"winner", sample.winner ? sample.winner->index() : -1},
                   {"reason", kReasonNames[sample.reason]},
                   {"detail", sample.detail}};
  if (!sample.told.empty()) game["told"] = sample.told;
  return game;
}

OrderedJson board_json(const RuleSet& rules) {
  return {{"width", rules.width()},
          {"height", rules.height()},
          {"touching", rules.touch() != Touch::never},
          {"lettered", rules.tell() == Tell::ship},
          {"salvos", rules.turn() == Turn::salvo}};
}

/// The script fills in the arguments.
OrderedJson replay_words(const Voice& voice) {
  const auto pattern = [&voice](PhraseKind kind) { return voice.pattern(kind.pattern, 0); };
  OrderedJson words{{"nobodyWins", pattern(PhraseKind("Nobody wins (%1)"))},
                    {"wins", pattern(PhraseKind("%1 wins"))},
                    {"winsByForfeit", pattern(PhraseKind("%1 wins by forfeit (%2)"))},
                    {"fleetOf", pattern(PhraseKind("The fleet of %1"))},
                    {"opens", pattern(PhraseKind("%1 opens."))},
                    {"fires", pattern(PhraseKind("Shot %1 of %2: %3 fires at %4, %5."))},
                    {"answer", pattern(PhraseKind("The answer is “%1”."))},
                    {"inSalvo", pattern(PhraseKind("It is shot %1 of %2 in the salvo."))},
                    {"m", voice.tr("a miss")},
                    {"h", voice.tr("a hit")},
                    {"k", voice.tr("a kill")}};
  for (const std::string_view name : kReasonNames.spellings) {
    words[std::string(name)] = voice.say(describe(*kReasonNames.find(name)));
  }
  return words;
}

OrderedJson cross_table_json(const Standings& standings) {
  OrderedJson table = OrderedJson::array();
  for (const PlayerResults& player : standings.players) {
    OrderedJson& row = table.emplace_back(OrderedJson::array());
    for (const HeadToHead& result : player.against_first(standings.players.size()))
      row.emplace_back(result.wins);
  }
  return table;
}

/// Each pair that met, as the two players' indices and then their wins.
OrderedJson pairs_json(const Standings& standings) {
  OrderedJson pairs = OrderedJson::array();
  for (int a = 0; a < std::ssize(standings.players); ++a) {
    for (const HeadToHead& result : standings.players[a].opponents) {
      if (result.opponent > a)
        pairs.emplace_back(std::array{a, result.opponent, result.wins, result.losses});
    }
  }
  return pairs;
}

OrderedJson standings_json(const Standings& standings, bool with_rules) {
  OrderedJson report{{"title", standings.title},           {"games", standings.games},
                     {"duplicates", standings.duplicates}, {"missing", OrderedJson::array()},
                     {"standings", OrderedJson::array()},  {"cross_table", nullptr}};
  if (standings.is_large()) {
    report["pairs"] = pairs_json(standings);
  } else {
    report["cross_table"] = cross_table_json(standings);
  }
  for (const Coverage::Gap& gap : standings.gaps) {
    report["missing"].push_back(
        {{"tournament", gap.tournament}, {"games", gap.games}, {"what", gap.what}});
  }
  if (with_rules) report["rules"] = standings.rules.name();
  for (const PlayerResults& player : standings.players) {
    OrderedJson& entry = report["standings"].emplace_back(player_json(player));
    if (!with_rules) continue;
    entry["shots_as_shooter"] = misses_json(player.as_shooter, standings.rules.ship_cells());
    entry["shots_as_placer"] = misses_json(player.as_placer, standings.rules.ship_cells());
  }
  return report;
}

}  // namespace

std::string to_json(std::span<const Standings> all) {
  if (all.size() == 1) return json_line(standings_json(all.front(), names_rules(all))) + "\n";
  OrderedJson report{{"rule_sets", OrderedJson::array()}};
  for (const Standings& standings : all) {
    report["rule_sets"].push_back(standings_json(standings, true));
  }
  return json_line(report) + "\n";
}

std::string samples_json(const Standings& standings, const Voice& voice) {
  OrderedJson names = OrderedJson::array();
  for (const PlayerResults& player : standings.players) names.push_back(player.name);
  // Game by game, since a document of them all would take many times their size.
  std::string text = R"({"names":)" + json_line(names) + R"(,"words":)" +
                     json_line(replay_words(voice)) + R"(,"rules":)" +
                     json_line(board_json(standings.rules)) + R"(,"games":[)";
  for (const Sample& sample : standings.samples) {
    if (!text.ends_with('[')) text += ',';
    text += json_line(sample_json(sample));
  }
  text += "]}";
  std::string safe;
  std::size_t start = 0;
  for (std::size_t at = text.find('<'); at != std::string::npos; at = text.find('<', start)) {
    safe.append(text, start, at - start).append("\\u003c");
    start = at + 1;
  }
  safe.append(text, start);
  return safe;
}

}  // namespace seabattle::report
