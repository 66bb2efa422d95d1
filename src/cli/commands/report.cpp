#include "report/report.h"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <memory>

#include "base/line_reader.h"
#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/input/files.h"
#include "cli/input/rules_option.h"
#include "cli/input/standings.h"

namespace seabattle::cli {
namespace {

struct ReportOptions {
  std::vector<std::string> files;
  std::string html;
  std::string csv;
  std::vector<std::string> without;
  std::optional<RuleSet> rules;
  bool json = false;
};

/// A slip such as `--html *.jsonl` must not cost a record.
void refuse_to_overwrite_record(const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(path, ignored)) return;
  std::ifstream file(path, std::ios::binary);
  const std::optional<LineReader::Line> line = LineReader(file, 1024).next();
  if (line && trimmed(line->text).starts_with('{')) {
    throw UsageError(printable(path) + " looks like a record, so it will not be overwritten");
  }
}

int publish(const ReportOptions& options) {
  if (!options.html.empty() && options.html == options.csv) {
    throw UsageError("--html and --csv must be different files");
  }
  refuse_to_overwrite_record(options.html);
  refuse_to_overwrite_record(options.csv);
  const GameFilter filter{{options.without.begin(), options.without.end()}, options.rules};
  const std::vector<report::Standings> standings =
      read_all_standings(options.files, !options.html.empty(), filter);
  if (standings.empty())
    throw std::runtime_error("there is no game" + filter.under() + " to report on");
  if (!options.html.empty()) save_file(options.html, report::to_html(standings));
  if (!options.csv.empty()) save_file(options.csv, report::to_csv(standings));
  std::cout << (options.json ? report::to_json(standings) : report::to_text(standings));
  return kDone;
}

}  // namespace

Command report_command() {
  const auto given = std::make_shared<ReportOptions>();
  Option rules = rules_option(given->rules);
  rules.help = "Take only the games under these rules, such as classic or hasbro";
  return {
      .name = "report",
      .summary = "Give standings and ratings from records, also as a web page",
      .options = {{.name = "FILE",
                   .help = "Records or shards, or - for standard input",
                   .target = into_list(given->files),
                   .required = true,
                   .repeated = true},
                  {"--html", "OUT", "Write one page with plots and replays",
                   into_text(given->html)},
                  {"--csv", "OUT", "Write the standings for a spreadsheet", into_text(given->csv)},
                  {.name = "--without",
                   .value = "NAME",
                   .help = "Leave out this player and all their games",
                   .target = into_list(given->without),
                   .repeated = true},
                  rules,
                  {"--json", "", "Print the results as one line of JSON", &given->json}},
      .run = [given] { return publish(*given); }};
}

}  // namespace seabattle::cli
