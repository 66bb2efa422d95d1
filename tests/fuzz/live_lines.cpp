#include "base/line_reader.h"
#include "cli/input/live_line.h"
#include "fuzz/targets.h"
#include "rules/general/marked_board.h"

namespace seabattle::fuzz {

/// The first line is the value of `--labels`.
void live_lines(std::string_view bytes) {
  LineReader lines(bytes, 200);
  const Result<reading::BoardLabels> given =
      cli::parse_labels(lines.next().value_or(LineReader::Line{}).text);
  if (!given) require_printable(given.error());
  const reading::BoardLabels labels = given ? *given : reading::BoardLabels();

  MarkedBoard board;
  while (const std::optional<LineReader::Line> text = lines.next()) {
    const Result<cli::LiveLine> line = cli::parse_live_line(text->text, labels);
    if (!line) require_printable(line.error());
    if (line && line->kind == cli::LiveLine::Kind::undo) board.undo();
    if (!line || !line->cell) continue;
    const auto named = cli::parse_live_line(labels.name(*line->cell) + " hit", labels);
    require(named && named->cell == line->cell, "a cell can be typed as it is shown");
    board.mark(*line->cell, line->answer);
    require(board.mark_at(*line->cell) == line->answer, "the cell has the mark that was typed");
  }
  while (board.can_undo()) board.undo();
  require(board.position() == Position(), "every mark can be undone");
}

}  // namespace seabattle::fuzz
