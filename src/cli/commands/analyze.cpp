#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>
#include <memory>

#include "base/percent.h"
#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/input/board_file.h"
#include "cli/input/files.h"
#include "cli/output/boards.h"
#include "cli/output/spaced_json.h"
#include "cli/output/terminal.h"
#include "engine/engine.h"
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
};

struct Analysis {
  Counts counts;
  std::optional<Cell> shot;
  Problem remark;  ///< Why there is no shot.
};

/// Hits that make a whole ship, with no way for it to be longer.
std::optional<Cell> sunk_but_marked_hit(const Position& position) {
  CellSet unfinished;
  for (const Ship ship : position.allowed_ships()) unfinished |= ship.cells();
  for (const Cell hit : position.hits() - unfinished) {
    const CellSet group = position.hits().group_at(hit);
    const std::optional<Ship> ship = Ship::from_cells(group);
    const bool apart = !(group.with_border() - group).meets(position.hits() | position.sunk());
    if (ship && apart && position.afloat()[ship->length()] > 0) return hit;
  }
  return std::nullopt;
}

Problem why_no_fleet_fits(const Position& position) {
  Problem cause = position.contradiction().value_or(
      problem("the ships still afloat cannot all be placed at once"));
  const std::optional<Cell> hit = sunk_but_marked_hit(position);
  if (!hit) return cause;
  return problem("%1; the crosses at %2 can only be a sunk ship, so write # for them", cause, *hit);
}

Analysis analyse(const Position& position, Level level, Solver& solver) {
  solver.load(position);
  Analysis analysis{.counts = solver.counts()};
  if (analysis.counts.fleets == 0) {
    analysis.remark = why_no_fleet_fits(position);
  } else if (position.afloat().total() == 0) {
    analysis.remark = problem("the whole fleet is sunk");
  } else {
    // A fixed seed gives the same advice each time.
    analysis.shot = Engine({.level = level, .seed = 0}).choose_shot(position);
  }
  return analysis;
}

std::string analysis_json(const Analysis& analysis) {
  OrderedJson result{{"fleets", analysis.counts.fleets},
                     {"cells", analysis.counts.cells.values},
                     {"best", nullptr}};
  if (analysis.shot) {
    result["best"] = to_string(*analysis.shot);
  } else {
    result["reason"] = analysis.remark.text;
  }
  return spaced_json(result) + "\n";
}

std::string ships_afloat(const Position& position) {
  std::vector<int> lengths;
  for (int length = kLongestShip; length >= 1; --length) {
    lengths.insert(lengths.end(), position.afloat()[length], length);
  }
  return fmt::format("{}", fmt::join(lengths, "-"));
}

/// Where the cell is, for a sheet that lacks some labels and so may not be read as ours.
std::string place_on_sheet(Cell cell, const reading::BoardLabels& labels) {
  if ((labels.typed_columns && labels.typed_rows) || !labels.has_short_names()) return "";
  std::vector<std::string> parts;
  if (!labels.columns().reversed) parts.push_back(fmt::format("column {}", cell.column() + 1));
  if (!labels.rows().reversed) parts.push_back(fmt::format("row {}", cell.row() + 1));
  return fmt::format(": {}, counting from 1", fmt::join(parts, ", "));
}

std::string analysis_text(const Position& position, const reading::BoardLabels& labels,
                          const Analysis& analysis) {
  const std::uint64_t fleets = analysis.counts.fleets;
  if (!analysis.shot) {
    const Voice voice{Voice::english().pattern,
                      [&](Coordinates cell) { return labels.name(Cell(cell.column, cell.row)); }};
    return heat_map(position, {}, std::nullopt, labels) +
           (fleets == 0 ? "No fleet fits: " : "Nothing is left to shoot: ") +
           voice.say(analysis.remark) + ".\n";
  }
  PerCell<double> chances;
  Cell likeliest = *analysis.shot;
  for (const Cell cell : position.open()) {
    chances[cell] = static_cast<double>(analysis.counts.cells[cell]) / static_cast<double>(fleets);
    if (analysis.counts.cells[cell] > analysis.counts.cells[likeliest]) likeliest = cell;
  }
  std::string text = heat_map(position, chances, analysis.shot, labels);
  text += fmt::format("{} {}. Afloat: {}. Numbers are the chance of a hit, in percent.\n",
                      with_commas(fleets), fleets == 1 ? "fleet fits" : "fleets fit",
                      ships_afloat(position));
  text += fmt::format("{} ({}%){}.", painted("Shoot at " + labels.name(*analysis.shot), "1"),
                      percent(chances[*analysis.shot], 1), place_on_sheet(*analysis.shot, labels));
  if (likeliest != *analysis.shot) {
    text += fmt::format("\nThe likeliest cell is {} ({}%).", labels.name(likeliest),
                        percent(chances[likeliest], 1));
  }
  return text + "\n";
}

void answer(const reading::TypedPosition& typed, const AnalyzeOptions& options, Solver& solver) {
  const Analysis analysis = analyse(typed.position, options.level, solver);
  if (options.json) {
    std::cout << analysis_json(analysis) << std::flush;
    return;
  }
  std::cout << analysis_text(typed.position, typed.labels, analysis);
  if (typed.assumption) std::cout << Voice::english().say(*typed.assumption) << '\n';
  std::cout.flush();
}

int analyze(const AnalyzeOptions& options) {
  Input input(options.file);
  if (options.file == "-" && platform::is_terminal(platform::Stream::input)) {
    std::cerr << kPositionHelp << "\nType one; Ctrl-D ends.\n";
  }
  reading::BoardScanner scanner(input.stream(), options.marks);
  Solver solver;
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
  return {.name = "analyze",
          .summary = "Show each cell's exact chance, and the engine's shot",
          .options = {{"FILE", "", "Positions (standard input)", into_text(given->file)},
                      marks_option(given->marks),
                      {"--level", "LEVEL",
                       "Whose shot to show: easy, medium, hard or expert (the default)",
                       into_choice(given->level, kLevelNames)},
                      {"--json", "", "Print a line of JSON for each position", &given->json}},
          .run = [given] { return analyze(*given); },
          .footer = std::string(kPositionHelp)};
}

}  // namespace seabattle::cli
