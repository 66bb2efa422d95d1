#include "report/report.h"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <limits>
#include <memory>

#include "base/line_reader.h"
#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/input/standings.h"
#include "platform/shared_file.h"

namespace seabattle::cli {
namespace {

struct ReportOptions {
  std::vector<std::string> files;
  std::string html;
  std::string csv;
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

/// A device or a pipe, such as /dev/stdout, has no content to lose and cannot be replaced.
std::optional<Problem> write_to_stream(const std::string& path, const std::string& content) {
  std::ofstream file(path, std::ios::binary);
  file << content << std::flush;
  if (file) return std::nullopt;
  return Problem{"cannot write it: " + std::generic_category().message(errno)};
}

/// On any failure, such as a full disk, the file stays as it was.
void save(const std::string& path, const std::string& content) {
  std::error_code ignored;
  const bool existed = std::filesystem::exists(std::filesystem::symlink_status(path, ignored));
  const std::optional<Problem> failure =
      std::filesystem::is_other(path, ignored)
          ? write_to_stream(path, content)
          : platform::edit_shared_file(path, std::numeric_limits<std::size_t>::max(),
                                       [&](const std::string& /*old*/) { return content; });
  if (!failure) return;
  if (!existed) std::filesystem::remove(path, ignored);
  throw std::runtime_error(printable(path) + ": " + failure->text);
}

int publish(const ReportOptions& options) {
  if (!options.html.empty() && options.html == options.csv) {
    throw UsageError("--html and --csv must be different files");
  }
  refuse_to_overwrite_record(options.html);
  refuse_to_overwrite_record(options.csv);
  const report::Standings standings = read_standings(options.files, !options.html.empty());
  if (standings.games == 0) throw std::runtime_error("there is no game to report on");
  if (!options.html.empty()) save(options.html, report::to_html(standings));
  if (!options.csv.empty()) save(options.csv, report::to_csv(standings));
  std::cout << (options.json ? report::to_json(standings) : report::to_text(standings));
  return kDone;
}

}  // namespace

Command report_command() {
  const auto given = std::make_shared<ReportOptions>();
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
                  {"--json", "", "Print the results as one line of JSON", &given->json}},
      .run = [given] { return publish(*given); }};
}

}  // namespace seabattle::cli
