#include <algorithm>
#include <sstream>

#include "engine/engine.h"
#include "engine/memory/memory_file.h"
#include "fuzz/targets.h"
#include "record/audit.h"
#include "record/record_file.h"
#include "record/record_json.h"
#include "report/by_rules.h"
#include "report/report.h"

namespace seabattle::fuzz {

void records(std::string_view bytes) {
  std::istringstream input{std::string(bytes)};
  RecordReader reader(input);
  report::ResultsByRules results(report::Results::kMostSamples);
  int games = 0;
  while (const std::optional<Result<Record>> game = reader.next()) {
    if (!*game) {
      require(game->error().text.starts_with("line "), "a problem names its line");
      require_printable(game->error());
      continue;
    }
    require(audit(**game).has_value() == audit(**game, reader.answers()).has_value(),
            "the quick audit finds as much");
    if (const std::optional<Problem> flaw = audit(**game)) {
      require_printable(*flaw);
      continue;
    }
    const Result<Record> again = parse_record(to_json(**game));
    require(again && *again == **game, "a round trip");
    if (games == report::ResultsByRules::kMostRuleSets) break;
    results.add(**game);
    ++games;
  }
  if (games == 0) return;
  const std::vector<report::Standings> standings = std::move(results).standings();
  long long counted = 0;
  for (const report::Standings& each : standings) counted += each.games + each.duplicates;
  require(counted == games, "each game counts under one rule set");
  require_printable(report::to_text(standings));
  require(!report::to_csv(standings).empty() && !report::to_json(standings).empty(), "a report");
  const std::string page = report::to_html(standings);
  require(page.find("<marquee") == std::string::npos, "names and details stay text on the page");
}

void memory(std::string_view bytes) {
  const platform::Descriptor file = file_with(bytes);
  const Result<std::vector<PastGame>> games =
      read_memory("/proc/self/fd/" + std::to_string(file.get()));
  if (!games) {
    require_printable(games.error());
    return;
  }
  require(games->size() <= kMostRememberedGames, "the memory is bounded");
  if (games->empty()) return;
  Engine engine({.seed = 0});
  engine.study(*games);
  const Fleet fleet = engine.place_fleet();
  Position known;
  for (int shots = 0; shots < 3; ++shots) {
    const Cell shot = engine.choose_shot(known).value();
    require(!known.fired().contains(shot), "no memory makes the engine repeat a shot");
    known.record(shot, fleet.answer(shot, known.fired()));
  }
}

}  // namespace seabattle::fuzz
