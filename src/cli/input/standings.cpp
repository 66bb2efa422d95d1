#include "cli/input/standings.h"

#include "base/text.h"
#include "cli/input/files.h"
#include "cli/output/terminal.h"
#include "command_line/usage.h"
#include "record/audit.h"
#include "report/by_rules.h"

namespace seabattle::cli {

std::vector<report::Standings> read_all_standings(const std::vector<std::string>& files,
                                                  bool keep_samples, const GameFilter& filter) {
  constexpr int kMostNamed = 20;
  report::ResultsByRules results(keep_samples ? report::Results::kMostSamples : 0, filter.without);
  long long left_out = 0;
  for (const std::string& file : files) {
    Input input(file);
    results.start_file();
    RecordReader reader(input.stream());
    for (long long game = 1; std::optional<Result<Record>> record = reader.next(); ++game) {
      if (*record && filter.rules && (*record)->game.rules() != filter.rules) continue;
      const std::optional<Problem> flaw =
          *record ? audit(**record, reader.answers()) : record->error();
      if (!flaw) {
        results.add(**record);
        continue;
      }
      ++left_out;
      if (left_out <= kMostNamed) {
        warn("left out game " + std::to_string(game) + " of " + input.name() + ": " + flaw->text);
      }
    }
  }
  if (left_out > kMostNamed) warn("left out " + counted(left_out, "game") + " in all");
  for (const std::string& name : filter.without) {
    if (!results.has_left_out(name))
      throw UsageError("no game" + filter.under() + " has a player " + in_quotes(name));
  }
  return std::move(results).standings();
}

report::Standings read_standings(const std::vector<std::string>& files, bool keep_samples,
                                 const std::set<std::string>& without) {
  std::vector<report::Standings> all = read_all_standings(files, keep_samples, {without});
  return all.empty() ? report::Results(0).standings() : std::move(all.front());
}

}  // namespace seabattle::cli
