#pragma once

// The adviser's board as part of a link.

#include <optional>
#include <string>
#include <string_view>

#include "play/notation.h"
#include "rules/general/marked_board.h"

namespace seabattle::play {

/// Under `classic`, "marks=" and a letter or a full stop for each cell. Otherwise
/// "rules=hasbro&list=C-1-Miss_F-3-Kill-2&grid=…", without the key that older programs would take
/// for a classic board.
std::string board_link(const general::MarkedBoard& board);

/// Whether the text is meant as such a link, with anything before and after its parts.
bool is_board_link(std::string_view text);

/// Nothing if it is cut short or damaged.
std::optional<general::MarkedBoard> board_in_link(std::string_view text);

/// "letters=ABCDEFGHIJ&from=1", as the page's links have it.
std::string labels_link(const Labels& labels);
std::optional<Labels> labels_in_link(std::string_view text);

}  // namespace seabattle::play
