#include "rules/game.h"

#include <algorithm>

#include "rules/fleet.h"

namespace seabattle {

std::optional<Side> Game::winner() const {
  if (views_[turn_].afloat().total() == 0) return turn_;
  return std::nullopt;
}

int Game::misses(Side shooter) const {
  return static_cast<int>(std::ranges::count_if(shots_, [shooter](const Shot& shot) {
    return shot.shooter == shooter && shot.answer == Answer::miss;
  }));
}

void Game::play(Cell cell, Answer answer) {
  assert(!winner());
  if (shots_.empty()) shots_.reserve(128);  // Enough for most games.
  shots_.push_back({turn_, cell, answer});
  views_[turn_].record(cell, answer);
  if (!shoots_again(answer)) turn_ = turn_.other();
}

Answer Game::fire(Cell cell, const Fleet& target) {
  const Answer answer = target.answer(cell, views_[turn_].fired());
  play(cell, answer);
  return answer;
}

}  // namespace seabattle
