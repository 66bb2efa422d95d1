#pragma once

// What a referee says to a bot.

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "rules/general/response.h"

namespace seabattle::protocol {

struct Arrange {};
struct Shoot {
  std::optional<int> salvo;  ///< How many shots. It is said only under `turn=salvo`.
};
struct EnemyShot {
  general::Cell cell;
};
struct Verdict {
  bool won = false;
};

/// It comes first, unless the rules are `classic`.
struct Rules {
  std::string pairs;  ///< As they came: `playable_rules` says whether they are good.
};

using RefereeLine = std::variant<Arrange, Shoot, general::Response, EnemyShot, Verdict, Rules>;

/// Without the line end.
std::string to_text(const RefereeLine& line);

/// Understands every known referee's spelling. Nothing for a line that a bot should ignore.
std::optional<RefereeLine> parse_referee_line(std::string_view text);

}  // namespace seabattle::protocol
