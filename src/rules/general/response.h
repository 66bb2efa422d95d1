#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/answer.h"
#include "rules/general/rule_set.h"

namespace seabattle::general {

/// What an answer gives away beyond miss, hit or kill. The rule `tell` allows one part at most.
struct Told {
  std::optional<std::uint8_t> length;  ///< Of the sunk ship.
  std::optional<Ship> wreck;
  std::optional<std::uint8_t> ship;  ///< The number of the ship that was struck.

  friend bool operator==(const Told&, const Told&) = default;
};

/// All that a shooter is told of a shot.
struct Response {
  Response(Answer its_answer = Answer::miss, Told its_told = {})
      : answer(its_answer), told(its_told) {}

  Answer answer;
  Told told;

  friend bool operator==(const Response&, const Response&) = default;
};

/// In the bot protocol's words: "Miss", "Kill 3", "Kill A 5 C 5", "Hit c".
std::string to_string(const Response& response);

/// Reads those words in any letter case and spacing, under whichever rule they belong to.
std::optional<Response> parse_response(std::string_view text);

/// Says why, unless it tells just what the rules ask, and of a ship that they have.
std::optional<Problem> misfit(const Response& response, const RuleSet& rules);

}  // namespace seabattle::general
