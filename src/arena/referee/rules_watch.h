#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "protocol/bot_lines.h"
#include "protocol/referee_lines.h"

namespace seabattle::arena {

/// Follows one bot's lines for signs that it plays the classic game in spite of the Rules line.
/// Under `classic` it never finds one.
class RulesWatch {
 public:
  explicit RulesWatch(const RuleSet& rules) : rules_(rules) {}

  void sent(const protocol::RefereeLine& line);
  void received(std::string_view line);
  /// It gave the fleet or a shot that was asked for.
  void answered();
  /// A shot of its own was waiting before the request.
  void shot_unasked();

  /// Whether more lines could still complete a classic fleet that does not fit the rules.
  bool awaits_rows() const;

  bool shot_after_hit() const { return shot_after_hit_; }

  /// What a bot that has just failed did that shows it: "it printed a classic fleet".
  std::optional<Phrase> sign() const;

  /// A line that the classic game lacks, if the bot has answered nothing since its first such one.
  const std::optional<std::string>& strange_line() const { return strange_line_; }

 private:
  bool may_be_in_field() const;

  RuleSet rules_;
  int answers_ = 0;
  std::string last_line_;

  protocol::BotReader as_classic_{false};
  std::optional<bool> printed_classic_fleet_;

  bool was_told_of_hit_ = false;
  bool shot_unasked_ = false;
  bool shot_after_hit_ = false;

  std::set<std::size_t> strange_kinds_;  ///< By their index in `RefereeLine`.
  std::optional<std::string> strange_line_;
};

/// Tells a bot's author that it ignored the line, what shows that, and what to do.
Phrase ignored_rules(const Phrase& sign, const RuleSet& rules);

}  // namespace seabattle::arena
