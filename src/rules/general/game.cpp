#include "rules/general/game.h"

#include <algorithm>

#include "rules/general/fleet.h"

namespace seabattle::general {

Game::Game(Side first, const RuleSet& rules)
    : first_(first), views_(PerSide<Position>::filled(Position(rules))) {
  begin_turn(first);
}

Game::Game(const seabattle::Game& classic) : Game(classic.first()) {
  for (const seabattle::Shot& shot : classic.shots()) play(shot.cell, shot.answer);
}

int Game::misses(Side shooter) const {
  return static_cast<int>(std::ranges::count_if(shots_, [shooter](const Shot& shot) {
    return shot.shooter == shooter && shot.answer == Answer::miss;
  }));
}

void Game::play(Cell cell, const Response& response) {
  assert(!winner());
  if (shots_.empty()) shots_.reserve(128);  // Enough for most games.
  shots_.push_back({turn_, cell, response.answer, response.told});
  views_[turn_].record(cell, response);
  won_ = response.answer == Answer::kill && views_[turn_].all_sunk();
  if (won_ || shoots_again(rules(), response.answer)) return;
  --shots_due_;
  if (shots_due_ == 0) begin_turn(turn_.other());
}

Response Game::fire(Cell cell, const Fleet& target) {
  const Response response = target.answer(cell, views_[turn_].fired());
  play(cell, response);
  return response;
}

void Game::begin_turn(Side side) {
  turn_ = side;
  const bool salvo = rules().turn() == Turn::salvo;
  shots_due_ = salvo ? salvo_size(views_[side], views_[side.other()].ships_afloat()) : 1;
}

int salvo_size(const Position& known, int own_ships_afloat) {
  if (known.rules().turn() != Turn::salvo) return 1;
  // Never none, or a liar who has been shot at everywhere would stop the game.
  return std::max(1, std::min(own_ships_afloat, known.unfired().size()));
}

}  // namespace seabattle::general
