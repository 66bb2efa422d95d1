#include "base/line_reader.h"
#include "cli/input/live_line.h"
#include "fuzz/targets.h"
#include "rules/general/marked_board.h"

namespace seabattle::fuzz {

/// The first line is the value of `--labels`. One with that of `--rules` may come before it.
void live_lines(std::string_view bytes) {
  LineReader lines(bytes, 200);
  const auto next_text = [&lines] { return lines.next().value_or(LineReader::Line{}).text; };
  const std::string first = next_text();
  const Result<RuleSet> named_rules = RuleSet::parse(first);
  const RuleSet rules = named_rules ? *named_rules : RuleSet();
  const Result<reading::BoardLabels> given =
      cli::parse_labels(named_rules ? next_text() : first, rules);
  if (!given) require_printable(given.error());
  const reading::BoardLabels labels = given ? *given : reading::plain_labels(rules, 0);

  general::MarkedBoard board{general::Position(rules)};
  while (const std::optional<LineReader::Line> text = lines.next()) {
    const Result<cli::LiveLine> line = cli::parse_live_line(text->text, labels, rules);
    if (!line) require_printable(line.error());
    if (line && line->kind == cli::LiveLine::Kind::undo) board.undo();
    if (!line || !line->cell) continue;
    const auto named = cli::parse_live_line(labels.name(*line->cell) + " hit", labels, rules);
    require(named && named->cell == line->cell, "a cell can be typed as it is shown");
    const bool was_false = board.position().false_answer().has_value();
    board.mark(*line->cell, line->response);
    const std::optional<general::Response> mark = board.mark_at(*line->cell);
    const bool as_typed = line->response ? mark && mark->answer == line->response->answer : !mark;
    // A hit that a kill was waiting for sinks with it.
    require(as_typed || (was_false && mark && mark->answer == Answer::kill),
            "the cell has the mark that was typed");
  }
  while (board.can_undo()) board.undo();
  require(board.position() == general::Position(rules), "every mark can be undone");
}

}  // namespace seabattle::fuzz
