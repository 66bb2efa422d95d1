#include <fmt/format.h>

#include <iostream>
#include <memory>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/input/files.h"
#include "cli/output/boards.h"
#include "cli/output/terminal.h"
#include "engine/engine.h"
#include "platform/terminal.h"
#include "rules/board_reader.h"

namespace seabattle::cli {
namespace {

constexpr std::string_view kPositionHelp =
    "A position is ten lines of ten marks, or one line of 100:\n"
    "  . unknown   o miss   x hit on a ship still afloat   # sunk ship";

struct AnalyzeOptions {
  std::string file = "-";
  Level level = Level::expert;
  bool json = false;
};

struct Analysis {
  Counts counts;
  std::optional<Cell> shot;
  std::string remark;  ///< Why there is no shot.
};

Analysis analyse(const Position& position, Level level, Solver& solver) {
  solver.load(position);
  Analysis analysis{.counts = solver.counts()};
  if (analysis.counts.fleets == 0) {
    analysis.remark = position.contradiction()
                          .value_or(Problem{"the ships still afloat cannot all be placed at once"})
                          .text;
  } else if (position.afloat().total() == 0) {
    analysis.remark = "the whole fleet is sunk";
  } else {
    // A fixed seed gives the same advice each time.
    analysis.shot = Engine({.level = level, .seed = 0}).choose_shot(position);
  }
  return analysis;
}

std::string analysis_json(const Analysis& analysis) {
  // Remarks are our own plain words, with nothing to escape.
  return fmt::format(R"({{"fleets": {}, "cells": [{}], "best": {}}})", analysis.counts.fleets,
                     fmt::join(analysis.counts.cells, ", "),
                     analysis.shot ? '"' + to_string(*analysis.shot) + '"'
                                   : R"(null, "reason": ")" + analysis.remark + '"') +
         "\n";
}

std::string ships_afloat(const Position& position) {
  std::vector<int> lengths;
  for (int length = kLongestShip; length >= 1; --length) {
    lengths.insert(lengths.end(), position.afloat()[length], length);
  }
  return fmt::format("{}", fmt::join(lengths, "-"));
}

std::string analysis_text(const Position& position, const Analysis& analysis) {
  const std::uint64_t fleets = analysis.counts.fleets;
  if (!analysis.shot) {
    return heat_map(position, {}, std::nullopt) +
           (fleets == 0 ? "No fleet fits: " : "Nothing is left to shoot: ") + analysis.remark +
           ".\n";
  }
  PerCell<double> chances;
  Cell likeliest = *analysis.shot;
  for (const Cell cell : position.open()) {
    chances[cell] = static_cast<double>(analysis.counts.cells[cell]) / static_cast<double>(fleets);
    if (analysis.counts.cells[cell] > analysis.counts.cells[likeliest]) likeliest = cell;
  }
  std::string text = heat_map(position, chances, analysis.shot);
  text += fmt::format("{} {}. Afloat: {}. Numbers are the chance of a hit, in percent.\n",
                      with_commas(fleets), fleets == 1 ? "fleet fits" : "fleets fit",
                      ships_afloat(position));
  // People's own sheets have other labels than ours.
  text += fmt::format("{} ({:.1f}%): column {}, row {}, counting from 1.",
                      painted("Shoot at " + to_string(*analysis.shot), "1"),
                      100 * chances[*analysis.shot], analysis.shot->column() + 1,
                      analysis.shot->row() + 1);
  if (likeliest != *analysis.shot) {
    text += fmt::format("\nThe likeliest cell is {} ({:.1f}%).", to_string(likeliest),
                        100 * chances[likeliest]);
  }
  return text + "\n";
}

int analyze(const AnalyzeOptions& options) {
  Input input(options.file);
  if (options.file == "-" && platform::is_terminal(platform::Stream::input)) {
    std::cerr << kPositionHelp << "\nType one; Ctrl-D ends.\n";
  }
  BoardReader reader(input.stream());
  Solver solver;
  int answered = 0;
  int refused = 0;
  while (const std::optional<Result<Position>> position = reader.next_position()) {
    if (!*position) {
      std::cerr << "seabattle: " << input.name() << ", " << position->error().text << '\n';
      ++refused;
      continue;
    }
    const Analysis analysis = analyse(**position, options.level, solver);
    if (answered++ > 0 && !options.json) std::cout << '\n';
    std::cout << (options.json ? analysis_json(analysis) : analysis_text(**position, analysis))
              << std::flush;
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
                      {"--level", "LEVEL",
                       "Whose shot to show: easy, medium, hard or expert (the default)",
                       into_choice(given->level, kLevelNames)},
                      {"--json", "", "Print a line of JSON for each position", &given->json}},
          .run = [given] { return analyze(*given); },
          .footer = std::string(kPositionHelp)};
}

}  // namespace seabattle::cli
