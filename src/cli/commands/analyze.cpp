#include <iostream>
#include <memory>

#include "base/text.h"
#include "cli/commands/analyze_live.h"
#include "cli/commands/commands.h"
#include "cli/input/board_file.h"
#include "cli/input/files.h"
#include "cli/input/live_line.h"
#include "cli/output/analysis.h"
#include "cli/output/spaced_json.h"
#include "platform/terminal.h"

namespace seabattle::cli {
namespace {

constexpr std::string_view kPositionHelp =
    "A position is ten lines of ten marks, or one line of 100:\n"
    "  . unknown   o miss   x hit on a ship still afloat   # sunk ship\n"
    "Titles, labels, spreadsheets and other common marks are understood too.";

constexpr int kMostErrors = 20;

struct AnalyzeOptions {
  std::string file = "-";
  reading::MarkKey marks;
  Level level = Level::expert;
  bool json = false;
  bool live = false;
  std::optional<reading::BoardLabels> labels;
};

void answer(const reading::TypedPosition& typed, const AnalyzeOptions& options,
            general::Solver& solver) {
  const Analysis analysis = analyse(typed.position, options.level, solver);
  if (options.json) {
    std::cout << spaced_json(analysis_json(analysis)) << '\n' << std::flush;
    return;
  }
  std::cout << analysis_text(typed.position, typed.labels, analysis);
  if (typed.assumption)
    std::cout << Voice::english().say(*typed.assumption) << " --marks gives other meanings.\n";
  std::cout.flush();
}

reading::TypedPosition first_position(const AnalyzeOptions& options) {
  Input input(options.file);
  const auto typed = reading::BoardScanner(input.stream(), options.marks).next_position();
  if (!typed) throw std::runtime_error(input.name() + " holds no position");
  if (!*typed) throw std::runtime_error(describe(input.name(), typed->error()));
  return **typed;
}

int follow_game(const AnalyzeOptions& options) {
  const reading::TypedPosition start =
      options.file == "-" ? reading::TypedPosition() : first_position(options);
  // People count rows from 1, and programs as in the bot protocol.
  reading::BoardLabels labels = options.json ? reading::BoardLabels() : *parse_labels("A1");
  if (start.labels.typed_columns || start.labels.typed_rows) labels = start.labels;
  return analyze_live(
      {start.position, options.labels.value_or(labels), options.level, options.json});
}

Setter into_labels(std::optional<reading::BoardLabels>& target) {
  return [&target](const std::string& text) -> std::optional<Problem> {
    const Result<reading::BoardLabels> labels = parse_labels(text);
    if (!labels) return labels.error();
    target = *labels;
    return std::nullopt;
  };
}

int analyze(const AnalyzeOptions& options) {
  if (options.live) return follow_game(options);
  if (options.labels) throw UsageError("--labels goes with --live; a board has labels of its own");
  Input input(options.file);
  if (options.file == "-" && platform::is_terminal(platform::Stream::input)) {
    std::cerr << kPositionHelp << "\nType one; Ctrl-D ends.\n";
  }
  reading::BoardScanner scanner(input.stream(), options.marks);
  general::Solver solver;
  int answered = 0;
  int refused = 0;
  while (const auto typed = scanner.next_position()) {
    if (*typed) {
      if (answered > 0 && !options.json) std::cout << '\n';
      answer(**typed, options, solver);
      ++answered;
      continue;
    }
    std::cerr << "seabattle: " << describe(input.name(), typed->error()) << '\n';
    ++refused;
    if (refused == kMostErrors)
      throw std::runtime_error("stopped after " + counted(refused, "error"));
  }
  if (answered + refused == 0) throw std::runtime_error(input.name() + " holds no position");
  return refused == 0 ? kDone : kAtFault;
}

}  // namespace

Command analyze_command() {
  const auto given = std::make_shared<AnalyzeOptions>();
  return {
      .name = "analyze",
      .summary = "Show each cell's exact chance, and the engine's shot",
      .options = {{"FILE", "", "Positions (standard input)", into_text(given->file)},
                  marks_option(given->marks),
                  {"--level", "LEVEL",
                   "Whose shot to show: easy, medium, hard or expert (the default)",
                   into_choice(given->level, kLevelNames)},
                  {"--live", "", R"(Follow a game: type "B7 miss" or "undo" after each shot)",
                   &given->live},
                  {"--labels", "FIRST",
                   "With --live: the first cell's name, such as A0, or ten letters and 0 or 1 (A1)",
                   into_labels(given->labels)},
                  {"--json", "", "Print a line of JSON for each position", &given->json}},
      .run = [given] { return analyze(*given); },
      .footer = std::string(kPositionHelp)};
}

}  // namespace seabattle::cli
