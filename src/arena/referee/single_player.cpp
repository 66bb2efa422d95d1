#include "arena/referee/single_player.h"

namespace seabattle::arena {
namespace {

void end_game(Bot& bot) {
  bot.tell_verdict(true);
  bot.finish();
}

}  // namespace

Result<SoloGame, Forfeit> SinglePlayer::play(const general::Fleet& fleet, std::uint64_t seed,
                                             const platform::Stop& stop) const {
  Bot shooter(bot, seed, settings, stop);
  const Result<general::Fleet, Forfeit> own = shooter.arrange();
  if (!own) return own.error();
  SoloGame game{*own, {}};
  general::CellSet fired;

  while (true) {
    const Result<general::Cell, Forfeit> shot = shooter.shoot();
    if (!shot) return shot.error();
    const Answer answer = fleet.answer(*shot, fired);
    fired.insert(*shot);
    game.shots.push_back({Side(0), *shot, answer});
    if (fired.contains(fleet.cells())) break;
    shooter.tell_answer(answer);
  }
  end_game(shooter);
  return game;
}

Result<general::Fleet, Forfeit> SinglePlayer::fleet(std::uint64_t seed,
                                                    const platform::Stop& stop) const {
  Bot placer(bot, seed, settings, stop);
  Result<general::Fleet, Forfeit> fleet = placer.arrange();
  if (fleet) end_game(placer);
  return fleet;
}

}  // namespace seabattle::arena
