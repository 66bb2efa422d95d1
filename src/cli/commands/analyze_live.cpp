#include "cli/commands/analyze_live.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>

#include "base/line_reader.h"
#include "base/phrase.h"
#include "base/text.h"
#include "cli/input/live_line.h"
#include "cli/output/analysis.h"
#include "cli/output/boards.h"
#include "cli/output/spaced_json.h"
#include "command_line/usage.h"
#include "engine/general/conflicts.h"
#include "engine/general/engine.h"
#include "platform/terminal.h"
#include "rules/general/marked_board.h"

namespace seabattle::cli {
namespace {

Problem why_in_conflict(const general::Position& all_marks, const general::Position& conflict) {
  if (const std::optional<general::Cell> hit = sunk_but_marked_hit(all_marks)) {
    return problem("the hits at %1 can only be a sunk ship, so mark that cell as sunk", *hit);
  }
  return why_no_fleet_fits(conflict);
}

class LiveBoard {
 public:
  explicit LiveBoard(const LiveOptions& options) : options_(options), board_(options.start) {}

  std::string help() const {
    return fmt::format(
        "After each shot type its cell and the answer: \"{} miss\", or hit, or sunk; clear rubs a "
        "mark out.\n"
        "The answer alone is for the advised cell. Also: undo, new, fleet, help, quit.\n",
        options_.labels.name(general::Cell(1, 6)));
  }

  Result<Done> obey(const LiveLine& line) {
    using Kind = LiveLine::Kind;
    if (line.kind == Kind::help) {
      std::cerr << help();
      return Done{};
    }
    if (line.kind == Kind::fleet) {
      suggest_fleet();
      return Done{};
    }
    const std::optional<general::Cell> cell = line.cell ? line.cell : advised_;
    if (line.kind == Kind::mark && !cell)
      return Problem{"no shot is advised now, so name the cell"};
    if (line.kind == Kind::undo && !board_.can_undo()) return Problem{"there is nothing to undo"};

    if (line.kind == Kind::mark) board_.mark(*cell, line.answer);
    if (line.kind == Kind::undo) board_.undo();
    if (line.kind == Kind::new_board) board_.replace({});
    advise();
    return Done{};
  }

  void advise() {
    const general::Position& position = board_.position();
    Analysis analysis = analyse(position, options_.level, solver_);
    advised_ = analysis.shot;
    std::vector<std::string> conflicts;
    if (analysis.counts.fleets == 0) {
      const general::Position conflict = conflicting_marks(position, solver_);
      analysis.remark = why_in_conflict(position, conflict);
      for (const general::Cell cell : conflict.fired()) {
        conflicts.push_back(options_.json ? to_string(cell) : options_.labels.name(cell));
      }
    }
    if (options_.json) {
      OrderedJson result = analysis_json(analysis);
      if (!conflicts.empty()) result["conflicts"] = conflicts;
      std::cout << spaced_json(result);
    } else {
      std::cout << analysis_text(position, options_.labels, analysis);
      if (!conflicts.empty()) {
        std::cout << fmt::format("Check these marks, or type undo: {}.\n",
                                 fmt::join(conflicts, ", "));
      }
    }
    std::cout << '\n' << std::flush;
  }

 private:
  void suggest_fleet() const {
    const general::Fleet fleet = general::Engine().place_fleet();
    if (options_.json) {
      std::cout << spaced_json({{"fleet", fleet.digits()}});
    } else {
      std::cout << heat_map(general::Position({}, {}, fleet.cells()), {}, std::nullopt,
                            options_.labels)
                << "A hard-to-find fleet, for your own field.\n";
    }
    std::cout << '\n' << std::flush;
  }

  const LiveOptions& options_;
  general::MarkedBoard board_;
  general::Solver solver_;
  std::optional<general::Cell> advised_;
};

}  // namespace

int analyze_live(const LiveOptions& options) {
  constexpr std::size_t kLongestLine = 200;
  constexpr int kMostRefusals = 20;
  const bool is_typed = platform::is_terminal(platform::Stream::input);
  LiveBoard board(options);
  if (is_typed) std::cerr << board.help() << '\n';
  board.advise();

  int refused = 0;
  LineReader lines(std::cin, kLongestLine);
  while (const std::optional<LineReader::Line> text = lines.next()) {
    if (trimmed(text->text).empty()) continue;
    const Result<LiveLine> line = text->too_long ? Problem{"the line is too long"}
                                                 : parse_live_line(text->text, options.labels);
    if (line && line->kind == LiveLine::Kind::quit) break;
    const Result<Done> outcome = line ? board.obey(*line) : line.error();
    if (outcome) continue;
    std::cerr << "seabattle: line " << text->number << ": " << outcome.error().text << '\n';
    // A program waits for one line of output for each of its own.
    if (options.json)
      std::cout << spaced_json({{"error", outcome.error().text}}) << '\n' << std::flush;
    if (!is_typed) ++refused;
    if (refused == kMostRefusals)
      throw std::runtime_error("stopped after " + counted(refused, "error"));
  }
  return refused == 0 ? kDone : kAtFault;
}

}  // namespace seabattle::cli
