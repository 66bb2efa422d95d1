#pragma once

// What a referee says to a bot.

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "rules/answer.h"
#include "rules/general/cell.h"

namespace seabattle::protocol {

struct Arrange {};
struct Shoot {};
struct EnemyShot {
  general::Cell cell;
};
struct Verdict {
  bool won = false;
};

using RefereeLine = std::variant<Arrange, Shoot, Answer, EnemyShot, Verdict>;

/// Without the line end.
std::string to_text(const RefereeLine& line);

/// Understands every known referee's spelling. Nothing for a line that a bot should ignore.
std::optional<RefereeLine> parse_referee_line(std::string_view text);

}  // namespace seabattle::protocol
