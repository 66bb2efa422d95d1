#pragma once

#include <cstdint>
#include <deque>
#include <iosfwd>
#include <optional>
#include <string>

#include "base/line_reader.h"
#include "rules/fleet.h"
#include "rules/position.h"

namespace seabattle {

/// Reads fleets or positions as people type them: ten rows of ten marks or one line of 100, in any
/// letter case, with spaces, rules and labels. A problem starts with its line's number and costs
/// only its own board.
class BoardReader {
 public:
  static constexpr std::size_t kLongestLine = 4096;

  explicit BoardReader(std::istream& input) : lines_(input, kLongestLine) {}

  /// Nothing at the end of the input.
  std::optional<Result<Position>> next_position();
  std::optional<Result<Fleet>> next_fleet();

  enum class Kind : std::uint8_t { fleet, position };

 private:
  std::optional<Result<std::string>> next_marks(Kind kind);
  std::optional<LineReader::Line> next_line();
  std::optional<Problem> check_rows_that_follow(Kind kind);

  LineReader lines_;
  std::deque<LineReader::Line> read_ahead_;
  long long first_line_ = 0;
  bool abandoned_ = false;
};

}  // namespace seabattle
