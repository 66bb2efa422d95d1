#pragma once

// What a bot says to a referee.

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "base/phrase.h"
#include "rules/general/fleet.h"

namespace seabattle::protocol {

/// A line for each row, each with its line end.
std::string fleet_lines(const general::Fleet& fleet);

/// A departure from the protocol that leaves no doubt about the meaning.
enum class Quirk : std::uint8_t {
  crlf,
  byte_order_mark,
  blank_line,
  outer_spaces,
  spaced_digits,
  regrouped_rows,
  lower_case,
  shot_spacing,
  unasked,
  dotted_field,
  dotted_water,
  capital_ships,
};

/// "a blank line".
Phrase describe(Quirk quirk);

/// Reads one bot's lines through a game. Each call gives nothing while more lines are needed.
class BotReader {
 public:
  /// A bot that prints only blank lines must not hold the referee until its deadline.
  static constexpr int kMostBlankLines = 100;

  /// A strict reader treats every quirk as an error.
  explicit BotReader(bool strict, const RuleSet& rules = {}) : strict_(strict), rules_(rules) {}

  std::optional<Result<general::Fleet>> read_fleet(std::string_view line);
  std::optional<Result<general::Cell>> read_shot(std::string_view line);

  /// The next shot was printed before its request.
  void note_unasked() { quirks_.insert(Quirk::unasked); }

  /// How much of a field has arrived.
  int marks_read() const { return static_cast<int>(marks_.size()); }

  const std::set<Quirk>& quirks() const { return quirks_; }

 private:
  std::string_view tidy(std::string_view line);
  std::string in_exact_marks(std::string marks);
  std::optional<Problem> misfit_in_rows(std::string_view line, std::size_t marks) const;
  std::optional<Problem> objection(std::string_view line, Phrase (*expected)(const RuleSet&)) const;

  bool strict_;
  RuleSet rules_;
  std::set<Quirk> quirks_;
  std::string marks_;
  int blank_lines_ = 0;
};

}  // namespace seabattle::protocol
