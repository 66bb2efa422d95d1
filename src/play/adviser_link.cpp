#include "play/adviser_link.h"

#include <algorithm>
#include <charconv>

#include "base/split.h"
#include "base/text.h"
#include "rules/general/packing.h"

namespace seabattle::play {
namespace {

using ListedMark = general::MarkedBoard::Mark;

/// Browsers and messengers may turn the "=" and "," of the rules into "%3D" and "%2C".
std::string without_escapes(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string digits(text.substr(at + 1, 2));
    const char* const end = digits.data() + digits.size();
    unsigned char byte = 0;
    const bool escaped = text[at] == '%' && digits.size() == 2 &&
                         std::from_chars(digits.data(), end, byte, 16).ptr == end;
    plain += escaped ? static_cast<char>(byte) : text[at];
    if (escaped) at += 2;
  }
  return plain;
}

/// `key` ends with its "=".
std::optional<std::string> link_value(std::string_view text, std::string_view key) {
  const std::size_t start = text.find(key);
  if (start == std::string_view::npos) return std::nullopt;
  const std::string_view rest = text.substr(start + key.size());
  return without_escapes(trimmed(rest.substr(0, rest.find('&'))));
}

std::string with_replaced(std::string text, char old, char replacement) {
  std::ranges::replace(text, old, replacement);
  return text;
}

std::optional<ListedMark> mark_in_link(std::string_view item, const RuleSet& rules) {
  const std::string words = with_replaced(std::string(item), '-', ' ');
  const std::size_t gap = words.find(' ', 2);
  if (gap == std::string::npos) return std::nullopt;
  const std::optional<general::Cell> cell = general::parse_cell(words.substr(0, gap));
  const std::optional<general::Response> response = general::parse_response(words.substr(gap));
  if (!cell || !rules.has(*cell) || !response) return std::nullopt;
  if (response->told != general::Told() && misfit(*response, rules)) return std::nullopt;
  return ListedMark{*cell, *response};
}

}  // namespace

std::string board_link(const general::MarkedBoard& board) {
  const RuleSet& rules = board.position().rules();
  // A link cannot hold a second "#", so it has an "s" for sunk.
  const std::string grid = with_replaced(board.grid().marks(), '#', 's');
  if (rules.is_classic()) return "marks=" + grid;
  std::vector<std::string> items;
  for (const auto& [cell, response] : board.list()) {
    items.push_back(with_replaced(to_string(cell) + ' ' + to_string(response), ' ', '-'));
  }
  // The grid is last, since its known length shows that nothing was cut off.
  const std::string list = items.empty() ? "" : "&list=" + join(items, "_");
  return "rules=" + rules.name() + list + "&grid=" + grid;
}

bool is_board_link(std::string_view text) {
  return link_value(text, "marks=") || link_value(text, "rules=");
}

std::optional<general::MarkedBoard> board_in_link(std::string_view text) {
  const std::optional<std::string> name = link_value(text, "rules=");
  const Result<RuleSet> rules = name ? playable_rules(*name) : RuleSet();
  if (!rules) return std::nullopt;
  const std::string marks = link_value(text, name ? "grid=" : "marks=").value_or("");
  const auto grid = general::Position::from_marks(*rules, with_replaced(marks, 's', '#'));
  if (!grid) return std::nullopt;

  const std::string items = name ? link_value(text, "list=").value_or("") : "";
  std::vector<ListedMark> list;
  general::CellSet marked = grid->fired();
  for (const std::string_view item : split(items, '_')) {
    if (item.empty()) continue;
    const std::optional<ListedMark> mark = mark_in_link(item, *rules);
    if (!mark || marked.contains(mark->cell)) return std::nullopt;
    marked.insert(mark->cell);
    list.push_back(*mark);
  }
  return general::MarkedBoard(*grid, list);
}

std::string labels_link(const Labels& labels) {
  return "letters=" + labels.letters + (labels.letters_name_rows ? "&down" : "") +
         "&from=" + std::to_string(labels.first_number);
}

std::optional<Labels> labels_in_link(std::string_view text) {
  const std::optional<std::string> letters = link_value(text, "letters=");
  if (!letters) return std::nullopt;
  return Labels{*letters, link_value(text, "from=") == "0" ? 0 : 1,
                link_value(text, "&down").has_value()};
}

}  // namespace seabattle::play
