#include "engine/general/appraisal.h"

#include <algorithm>

namespace seabattle::general {

Choice choice_of(const Game& game, int index) {
  const std::span<const Shot> earlier = std::span(game.shots()).first(index);
  const Side shooter = game.shots()[index].shooter;
  Choice choice{Position(game.rules())};
  std::size_t answered = earlier.size();
  while (game.rules().turn() == Turn::salvo && answered > 0 &&
         earlier[answered - 1].shooter == shooter) {
    --answered;
    choice.aimed_at.insert(earlier[answered].cell);
  }
  for (const Shot& shot : earlier.first(answered)) {
    if (shot.shooter == shooter) choice.known.record(shot.cell, shot.response());
  }
  return choice;
}

ShotReview review_shot(const Choice& choice, Cell shot, const Odds& odds) {
  constexpr double kRounding = 1 + 1e-5;
  const CellSet open = choice.known.open() - choice.aimed_at;
  double chance = open.contains(shot) ? odds.cells[shot] : 0;
  // That a sample has no ship there does not prove that the shot was wasted.
  if (!odds.exact && odds.fleets > 0 && open.contains(shot)) chance = std::max(chance, 1e-6);
  ShotReview judged{chance, shot, chance};
  for (const Cell cell : open) {
    if (odds.cells[cell] > judged.best_chance * kRounding)
      judged = {chance, cell, odds.cells[cell]};
  }
  return judged;
}

Performance performance(const Game& game, std::span<const ShotReview> reviews, Side shooter) {
  Performance sum;
  for (std::size_t i = 0; i < reviews.size(); ++i) {
    const Shot& shot = game.shots()[i];
    if (shot.shooter != shooter) continue;
    ++sum.shots;
    sum.hits += shot.answer == Answer::miss ? 0 : 1;
    sum.wasted += reviews[i].wasted() ? 1 : 0;
    sum.expected_hits += reviews[i].chance;
    sum.possible_hits += reviews[i].best_chance;
  }
  return sum;
}

int misses_in_one_game(const Fleet& fleet, const EngineOptions& shooter) {
  Engine engine(shooter);
  Position known(fleet.rules());
  while (!known.all_sunk()) {
    const int count = salvo_size(known, fleet.rules().ship_count());
    for (const Cell shot : engine.choose_shots(known, count)) {
      if (!known.all_sunk()) known.record(shot, fleet.answer(shot, known.fired()));
    }
  }
  return known.misses().size();
}

}  // namespace seabattle::general
