#include "play/adviser_question.h"

namespace seabattle::play {
namespace {

std::vector<general::Told> all_that_may_be_told(const RuleSet& rules, general::Cell cell,
                                                Answer answer) {
  std::vector<general::Told> all;
  if (answer != Answer::miss && rules.tell() == Tell::ship) {
    for (int number = 0; number < rules.ship_count(); ++number) {
      all.push_back({.ship = static_cast<std::uint8_t>(number)});
    }
  }
  for (int length = 1; answer == Answer::kill && length <= general::kLongestShip; ++length) {
    if (rules.full_fleet()[length] == 0) continue;
    if (rules.tell() == Tell::length) all.push_back({.length = static_cast<std::uint8_t>(length)});
    if (rules.tell() != Tell::cells) continue;
    for (const general::Ship place : rules.places(length)) {
      if (place.covers(cell)) all.push_back({.wreck = place});
    }
  }
  return all;
}

}  // namespace

std::vector<general::Response> possible_responses(const general::MarkedBoard& board,
                                                  general::Cell cell, Answer answer) {
  const RuleSet& rules = board.position().rules();
  if (!rules.needs_letters()) return {};
  std::vector<general::Response> possible;
  for (const general::Told& told : all_that_may_be_told(rules, cell, answer)) {
    general::MarkedBoard trial(board.grid(), board.list());
    trial.mark(cell, general::Response(answer, told));
    if (!trial.position().contradiction()) possible.emplace_back(answer, told);
  }
  return possible;
}

}  // namespace seabattle::play
