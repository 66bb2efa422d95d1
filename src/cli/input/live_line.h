#pragma once

// What a player types to `seabattle analyze --live`.

#include <cstdint>
#include <optional>
#include <string_view>

#include "base/result.h"
#include "rules/general/response.h"
#include "rules/reading/labels.h"

namespace seabattle::cli {

struct LiveLine {
  enum class Kind : std::uint8_t { mark, undo, new_board, fleet, shots, help, quit };

  Kind kind = Kind::mark;
  std::optional<general::Cell> cell;          ///< Nothing for the advised cell.
  std::optional<general::Response> response;  ///< Nothing to rub a mark out.
  int shots = 0;                              ///< How many a salvo has from now on.
};

/// "B7 miss", "7 b, hit", "kill 3" or "undo", in any letter case, and in Ukrainian or Russian too.
Result<LiveLine> parse_live_line(std::string_view text, const reading::BoardLabels& labels,
                                 const RuleSet& rules);

/// "A1", "A0", the same with a Cyrillic letter, or a letter for each column and then 0 or 1.
Result<reading::BoardLabels> parse_labels(std::string_view text, const RuleSet& rules);

}  // namespace seabattle::cli
