#pragma once

#include <cstddef>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>

#include "base/line_reader.h"
#include "rules/fleet.h"
#include "rules/position.h"

namespace seabattle {

namespace reading {
class BoardScanner;
}

/// Reads fleets or positions as people write them: ten rows of ten marks or one line of 100, with
/// titles, labels, rules and a spreadsheet's empty cells. docs/analysis.md lists the forms. A
/// problem starts with its line's number and costs only its own board.
class BoardReader {
 public:
  static constexpr std::size_t kLongestLine = 4096;

  explicit BoardReader(std::istream& input);
  BoardReader(const BoardReader&) = delete;
  BoardReader& operator=(const BoardReader&) = delete;
  ~BoardReader();

  /// Nothing at the end of the input.
  std::optional<Result<Position>> next_position();
  std::optional<Result<Fleet>> next_fleet();

  enum class Kind : std::uint8_t { fleet, position };

 private:
  std::unique_ptr<reading::BoardScanner> scanner_;
};

}  // namespace seabattle
