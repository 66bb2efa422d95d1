#include "cli/commands/analyze_live.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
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
  explicit LiveBoard(const LiveOptions& options)
      : options_(options),
        rules_(options.start.position().rules()),
        adviser_(options.adviser),
        board_(options.start) {}

  std::string help() const {
    const bool salvo = rules_.turn() == Turn::salvo;
    std::string text = fmt::format(
        "After each shot type its cell and the answer: \"{} miss\", or hit, or sunk; clear rubs a "
        "mark out.\n"
        "The answer alone is for the {}. Also: undo, new, fleet, help, quit.\n",
        options_.labels.name({1, std::min(6, rules_.height() - 1)}),
        salvo ? "next cell of the advised salvo" : "advised cell");
    if (rules_.tell() != Tell::sunk)
      text += fmt::format("Add what you were told, as in {}.\n", told_example());
    if (salvo) text += "When you lose a ship, type shots and how many you have left.\n";
    return text;
  }

  Result<Done> obey(const LiveLine& line) {
    switch (line.kind) {
      case LiveLine::Kind::help: std::cerr << help(); return Done{};
      case LiveLine::Kind::fleet: suggest_fleet(); return Done{};
      case LiveLine::Kind::quit: return Done{};
      case LiveLine::Kind::mark:
        if (!line.cell && advised_.empty())
          return Problem{"no shot is advised now, so name the cell"};
        mark(line.cell ? *line.cell : advised_.front(), line.response);
        break;
      case LiveLine::Kind::undo:
        if (!board_.can_undo()) return Problem{"there is nothing to undo"};
        board_.undo();
        unanswered_ = advised_before_.back();
        advised_before_.pop_back();
        break;
      case LiveLine::Kind::new_board:
        change([this] { board_.replace(general::Position(rules_)); });
        adviser_ = options_.adviser;
        unanswered_.clear();
        break;
      case LiveLine::Kind::shots:
        adviser_.shots = line.shots;
        unanswered_.clear();
        break;
    }
    advise();
    return Done{};
  }

  void advise() {
    const general::Position& position = board_.position();
    Analysis analysis = analyse(position, adviser_, solver_, unanswered_);
    // A mark that no fleet fits is about to be put right, and the salvo then goes on.
    if (!analysis.shots.empty()) unanswered_.clear();
    advised_ = analysis.shots;
    std::vector<std::string> conflicts;
    if (analysis.fleets == 0) {
      const general::Position conflict = conflicting_marks(position, solver_);
      if (analysis.exact) analysis.remark = why_in_conflict(position, conflict);
      for (const general::Cell cell : conflict.fired()) {
        conflicts.push_back(options_.json ? to_string(cell) : options_.labels.name(cell));
      }
    }
    if (options_.json) {
      OrderedJson result = analysis_json(position, analysis);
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
  std::string told_example() const {
    const int length = std::ranges::min(rules_.ships());
    if (rules_.tell() == Tell::ship) return R"("hit a" or "sunk a")";
    if (rules_.tell() == Tell::length) return fmt::format("\"sunk {}\"", length);
    const general::Cell end =
        length <= rules_.width() ? general::Cell(length - 1, 0) : general::Cell(0, length - 1);
    return fmt::format("\"sunk {} {}\"", options_.labels.name({}), options_.labels.name(end));
  }

  /// Keeps the advice for each state that `undo` can bring back.
  template <class Change>
  void change(Change apply) {
    const general::Position grid = board_.grid();
    const std::vector<general::MarkedBoard::Mark> list = board_.list();
    apply();
    if (board_.grid() != grid || board_.list() != list) advised_before_.push_back(advised_);
  }

  /// A salvo is fired before any of its answers, so one of them does not change the rest of it.
  void mark(general::Cell cell, const std::optional<general::Response>& response) {
    const bool fired_before = board_.position().fired().contains(cell);
    change([&] { board_.mark(cell, response); });
    if (rules_.turn() != Turn::salvo) return;
    if (!advised_.empty()) unanswered_ = advised_;
    if (!response || (std::erase(unanswered_, cell) == 0 && !fired_before)) unanswered_.clear();
  }

  void suggest_fleet() const {
    const general::Fleet fleet = general::Engine().place_fleet(rules_);
    if (options_.json) {
      std::cout << spaced_json({{"fleet", fleet.marks()}});
    } else {
      std::cout << fleet_map(fleet, options_.labels)
                << "A hard-to-find fleet, for your own field.\n";
    }
    std::cout << '\n' << std::flush;
  }

  const LiveOptions& options_;
  RuleSet rules_;
  Adviser adviser_;
  general::MarkedBoard board_;
  general::Solver solver_;
  std::vector<general::Cell> advised_;
  std::vector<general::Cell> unanswered_;  ///< Advice that stands: the rest of a salvo.
  std::vector<std::vector<general::Cell>> advised_before_;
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
    const Result<LiveLine> line =
        text->too_long
            ? Problem{"the line is too long"}
            : parse_live_line(text->text, options.labels, options.start.position().rules());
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
