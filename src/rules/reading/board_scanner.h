#pragma once

#include <deque>
#include <iosfwd>
#include <optional>
#include <variant>
#include <vector>

#include "base/line_reader.h"
#include "rules/reading/meanings.h"

namespace seabattle::reading {

/// Finds the boards and the lists of shots in a file, among its titles and legends. `BoardReader`
/// is its installed face.
///
/// It looks past a board's last row only at input that is there already, so that someone who types
/// board after board is never kept waiting.
class BoardScanner {
 public:
  /// `given` is the marks of positions, or empty to go by custom.
  explicit BoardScanner(std::istream& input, MarkKey given = {}, const RuleSet& rules = {});
  /// Of a text that outlives the scanner.
  explicit BoardScanner(std::string_view text, const RuleSet& rules = {});

  /// A list of shots has no labels to show where its rows start. They start at 0 unless set here.
  void count_rows_from(int first_row) { first_row_ = first_row; }

  /// Keeps to what `BoardReader` promises: no lists, no lettered fleets, and no word on other
  /// sizes.
  void read_as_released() { as_released_ = true; }

  /// Nothing at the end of the input.
  std::optional<Result<TypedPosition, BoardProblem>> next_position();
  std::optional<Result<general::Fleet, BoardProblem>> next_fleet();

 private:
  using ShotLines = std::vector<Line>;
  using Found = Result<std::variant<Grid, ShotLines>, BoardProblem>;

  std::optional<Found> next_found();

  /// Null at the end of the input.
  const Line* peek(std::size_t index);
  /// Null as well if the line would have to be waited for.
  const Line* peek_if_ready(std::size_t index);
  Line take();

  void read_some();
  bool starts_list();
  void read_list();
  void read_note();
  void read_whole_board();
  void read_rows();
  void add_grid(const Result<Grid, BoardProblem>& grid);
  void read_boards_in(std::span<const Line> rows);
  void read_heading_below(long long last_row);
  void read_legend_below();
  void finish();

  bool refuse_if_not_utf8(std::span<const Line> rows);
  bool refuse_if_other_size();
  void forget_notes();

  LineReader lines_;
  RuleSet rules_;
  Shape shape_{rules_};
  int first_row_ = 0;
  bool as_released_ = false;
  bool takes_lists_ = false;
  MarkKey given_;
  MarkKey legend_;
  std::deque<Line> read_ahead_;
  std::deque<Line> notes_;  ///< The text since the last board.
  std::optional<Line> heading_;
  std::vector<LineReader::Line> paragraph_;  ///< What was taken since the last board or blank line.
  std::deque<Found> found_;
  long long last_whole_board_ = -1;  ///< Its line.
  bool after_blank_ = false;
  bool any_board_ = false;
  bool finished_ = false;
};

}  // namespace seabattle::reading
