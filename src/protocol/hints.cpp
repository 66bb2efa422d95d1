#include "protocol/hints.h"

#include <set>
#include <string>

#include "base/text.h"

// These words go into records, so the classic game keeps its own, which spell out "ten".

namespace seabattle::protocol {
namespace {

std::string last_letter(const RuleSet& rules) { return {ship_letter(rules.ship_count() - 1)}; }

bool consists_of(std::string_view text, std::string_view marks) {
  return text.find_first_not_of(marks) == std::string_view::npos;
}

bool looks_like_row(std::string_view dense, const RuleSet& rules) {
  std::u32string marks = decode_utf8(dense);
  std::erase_if(marks, [](char32_t c) {
    return std::u32string_view(U",;|[]()'\"").find(c) != std::u32string_view::npos;
  });
  const std::set<char32_t> kinds(marks.begin(), marks.end());
  const bool all_digits = marks.find_first_not_of(U"0123456789") == std::u32string::npos;
  const bool lettered = rules.needs_letters() && marks.find_first_of(U"0.") != std::u32string::npos;
  return std::ssize(marks) == rules.width() && (kinds.size() <= 2 || all_digits || lettered);
}

bool looks_like_shots(std::string_view dense) {
  return consists_of(dense, "ABCDEFGHIJKLMNOP0123456789,;") && dense.size() > 3 &&
         dense[0] >= 'A' && consists_of(dense.substr(1, 1), "0123456789");
}

}  // namespace

Phrase expected_field(const RuleSet& rules) {
  if (rules.is_classic()) return phrase("expected ten rows of ten digits");
  return phrase("expected a field %1 wide and %2 high", rules.width(), rules.height());
}

Phrase expected_row(const RuleSet& rules) {
  if (rules.is_classic()) return phrase("a row of ten digits, each 0 or 1");
  if (!rules.needs_letters()) return phrase("a row of %n digit(s), each 0 or 1", rules.width());
  return phrase("a row of %n mark(s), each 0 or a ship's letter from a to %1", last_letter(rules),
                rules.width());
}

Phrase expected_shot(const RuleSet& rules) {
  constexpr int kUsualRow = 5;
  return phrase("a shot such as \"A %1\": column A-%2, a space, row 0-%3",
                std::min(kUsualRow, rules.height() - 1),
                std::string{static_cast<char>('A' + rules.width() - 1)}, rules.height() - 1);
}

Phrase hint_for_row(std::string_view dense, const RuleSet& rules) {
  if (!looks_like_row(dense, rules)) return debug_hint();
  if (rules.needs_letters()) {
    return phrase(
        "Print 0 for water, and each ship's own letter: a for the first in \"ships\", b for the "
        "second, and so on.");
  }
  return phrase("Print 1 for a ship's cell and 0 for water, and nothing else.");
}

Phrase hint_for_shot(std::string_view dense, const RuleSet& rules) {
  if (dense.substr(1) == std::to_string(rules.height())) return phrase("Rows count from 0.");
  if (std::ssize(dense) == rules.width() && consists_of(dense, "01")) {
    return rules.is_classic() ? phrase("A field has only ten rows.")
                              : phrase("A field has only %n row(s).", rules.height());
  }
  const std::u32string characters = decode_utf8(dense);
  const std::size_t longest = 1 + std::to_string(rules.height() - 1).size();
  if (characters.size() >= 2 && characters.size() <= longest && characters[0] > 0x7F) {
    return phrase("The column must be a Latin letter.");
  }
  if (rules.turn() == Turn::salvo && looks_like_shots(dense)) {
    return phrase("Each shot of a salvo needs a line of its own.");
  }
  return characters.size() <= 3 ? phrase("That is no cell of the field.") : debug_hint();
}

Phrase hint_for_length(std::size_t earlier, std::size_t marks, const RuleSet& rules) {
  const std::size_t row = earlier / rules.width();
  const std::size_t in_row = earlier % rules.width();
  if (rules.needs_letters()) {
    return in_row == 0 ? phrase("Row %1 has %n mark(s).", row, marks)
                       : phrase("Row %1, before it, stopped after %n mark(s).", row, in_row);
  }
  return in_row == 0 ? phrase("Row %1 has %n digit(s).", row, marks)
                     : phrase("Row %1, before it, stopped after %n digit(s).", row, in_row);
}

Phrase debug_hint() { return phrase("Debug output belongs on standard error."); }

}  // namespace seabattle::protocol
