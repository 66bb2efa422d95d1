#include "cli/input/standings.h"

#include "base/text.h"
#include "cli/input/files.h"
#include "cli/output/terminal.h"
#include "command_line/usage.h"
#include "record/audit.h"

namespace seabattle::cli {

report::Standings read_standings(const std::vector<std::string>& files, bool keep_samples,
                                 const std::set<std::string>& without) {
  constexpr int kMostNamed = 20;
  report::Results results(keep_samples ? report::Results::kMostSamples : 0, without);
  long long left_out = 0;
  for (const std::string& file : files) {
    Input input(file);
    results.start_file();
    RecordReader reader(input.stream());
    for (long long game = 1; std::optional<Result<Record>> record = reader.next(); ++game) {
      const std::optional<Problem> flaw = *record ? audit(**record) : record->error();
      if (!flaw) {
        results.add(std::move(**record));
        continue;
      }
      ++left_out;
      if (left_out <= kMostNamed) {
        warn("left out game " + std::to_string(game) + " of " + input.name() + ": " + flaw->text);
      }
    }
  }
  if (left_out > kMostNamed) warn("left out " + counted(left_out, "game") + " in all");
  for (const std::string& name : without) {
    if (!results.left_out_seen().contains(name))
      throw UsageError("no game has a player " + in_quotes(name));
  }
  return std::move(results).standings();
}

}  // namespace seabattle::cli
