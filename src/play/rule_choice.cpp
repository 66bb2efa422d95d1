#include "play/rule_choice.h"

#include <algorithm>

#include "base/split.h"
#include "base/text.h"
#include "play/rule_wording.h"
#include "rules/general/packing.h"

namespace seabattle::play {
namespace {

Result<std::vector<std::string>, Phrase> typed_lengths(const std::string& typed) {
  std::u32string characters = decode_utf8(typed);
  const auto separates = [](char32_t c) {
    return std::u32string_view(U"\t\u00A0,;-–—+").find(c) != std::u32string_view::npos;
  };
  std::ranges::replace_if(characters, separates, U' ');
  const std::string spaced = encode_utf8(characters);
  std::vector<std::string> lengths;
  for (const std::string_view word : split(spaced, ' ')) {
    if (word.empty()) continue;
    const int length = parse_number<int>(word).value_or(0);
    if (length < 1 || length > general::kLongestShip) {
      return phrase("%1 is not a ship’s length. Type numbers from 1 to %2, such as 5 4 3 3 2.",
                    in_quotes(word, 12), general::kLongestShip);
    }
    lengths.push_back(std::to_string(length));
  }
  if (lengths.empty()) return phrase("Type the ships’ lengths, such as 5 4 3 3 2.");
  if (std::ssize(lengths) > general::kMostShips) {
    return phrase("A fleet can have no more than %n ship(s).", general::kMostShips);
  }
  return lengths;
}

std::optional<Phrase> why_fleet_does_not_fit(const RuleSet& rules) {
  const int longest = std::ranges::max(rules.ships());
  if (longest > std::max(rules.width(), rules.height())) {
    return phrase("A ship of %n cell(s) is too long for a board of %1.", board_size(rules),
                  longest);
  }
  if (rules.ship_cells() > rules.cell_count()) {
    return phrase("The ships take %n cell(s), and the board has only %1.", rules.cell_count(),
                  rules.ship_cells());
  }
  if (general::pack(rules)) return std::nullopt;
  return phrase(
      "No way was found to fit these ships on a board of %1. Take fewer or shorter ships, or a "
      "larger board.",
      board_size(rules));
}

}  // namespace

std::vector<RuleSet> preset_rule_sets() {
  std::vector<RuleSet> all;
  all.reserve(kPresets.size());
  for (const Preset& preset : kPresets) all.push_back(*RuleSet::parse(preset.name));
  return all;
}

RuleChoice RuleChoice::of(const RuleSet& rules) {
  std::string ships = ship_lengths(rules);
  std::ranges::replace(ships, '-', ' ');
  return {rules.width(), rules.height(), ships, rules.touch(), rules.turn(), rules.tell()};
}

Result<RuleSet, Phrase> RuleChoice::rules() const {
  const auto lengths = typed_lengths(ships);
  if (!lengths) return lengths.error();
  const Result<RuleSet> parsed = RuleSet::parse(
      "size=" + std::to_string(width) + 'x' + std::to_string(height) +
      ",ships=" + join(*lengths, "-") + ",touch=" + std::string(kTouchNames[touch]) +
      ",turn=" + std::string(kTurnNames[turn]) + ",tell=" + std::string(kTellNames[tell]));
  // Only the size can still be wrong.
  if (!parsed) {
    return phrase("Each side of the board must be from %1 to %2 cells.", RuleSet::kSmallestSide,
                  general::kLargestSide);
  }
  if (const std::optional<Phrase> why = why_fleet_does_not_fit(*parsed)) return *why;
  return *parsed;
}

}  // namespace seabattle::play
