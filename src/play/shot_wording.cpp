#include "play/shot_wording.h"

namespace seabattle::play {
namespace {

/// "B2, hit; C2, sunk: 2 cells"
Phrase hits_of_salvo(std::span<const general::Shot> shots) {
  std::vector<Phrase> hits;
  for (const general::Shot& shot : shots) {
    if (shot.answer != Answer::miss) {
      hits.push_back(joined({shot.cell, ", ", response_name(shot.response())}));
    }
  }
  return hits.empty() ? phrase("no hits") : listed(hits, "; ");
}

Phrase own_shot(const general::Shot& shot, const RuleSet& rules) {
  const auto& [length, wreck, ship] = shot.told;
  if (shot.answer == Answer::miss) return phrase("You missed at %1.", shot.cell);
  Phrase news = phrase("You sank a ship at %1!", shot.cell);
  if (length) news = phrase("You sank a ship of %n cell(s) at %1!", shot.cell, *length);
  if (wreck) news = phrase("You sank a ship at %1!", place_name(*wreck));
  if (ship) news = phrase("You sank %1 at %2!", ship_name(*ship), shot.cell);
  if (shot.answer == Answer::hit) {
    news = ship ? phrase("You hit %1 at %2!", ship_name(*ship), shot.cell)
                : phrase("A hit at %1!", shot.cell);
  }
  return general::shoots_again(rules, shot.answer) ? joined({news, " ", phrase("Shoot again.")})
                                                   : news;
}

Phrase enemy_shot(const general::Shot& shot) {
  if (shot.answer == Answer::miss) return phrase("Your opponent missed at %1.", shot.cell);
  return shot.answer == Answer::hit ? phrase("Your ship is hit at %1.", shot.cell)
                                    : phrase("Your ship at %1 is sunk.", shot.cell);
}

}  // namespace

std::span<const general::Shot> last_fired(const general::Game& game, Side shooter) {
  std::span<const general::Shot> shots = game.shots();
  while (!shots.empty() && shots.back().shooter != shooter) shots = shots.first(shots.size() - 1);
  if (shots.empty()) return shots;
  std::size_t count = 1;
  while (game.rules().turn() == Turn::salvo && count < shots.size() &&
         shots.last(count + 1).front().shooter == shooter) {
    ++count;
  }
  return shots.last(count);
}

Phrase tell_of_shots(std::span<const general::Shot> shots, const RuleSet& rules, bool mine) {
  if (shots.size() == 1) return mine ? own_shot(shots.front(), rules) : enemy_shot(shots.front());
  return mine ? phrase("Your salvo: %1.", hits_of_salvo(shots))
              : phrase("Your opponent’s salvo: %1.", hits_of_salvo(shots));
}

Phrase tell_of_shots(std::span<const general::Shot> shots, const Phrase& shooter) {
  if (shots.size() > 1) return joined({shooter, ": ", hits_of_salvo(shots), "."});
  const general::Shot& shot = shots.front();
  return joined({shooter, ": ", shot.cell, ", ", response_name(shot.response()), "."});
}

}  // namespace seabattle::play
