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
  general::Position known(settings.rules);

  while (true) {
    const Result<std::vector<general::Cell>, Forfeit> shots =
        shooter.shoot(salvo_size(known, settings.rules.ship_count()));
    if (!shots) return shots.error();
    for (const general::Cell shot : *shots) {
      const general::Response response = fleet.answer(shot, known.fired());
      known.record(shot, response);
      game.shots.push_back({Side(0), shot, response.answer, response.told});
      if (known.fired().contains(fleet.cells())) {
        end_game(shooter);
        return game;
      }
      shooter.tell_answer(response);
    }
  }
}

Result<general::Fleet, Forfeit> SinglePlayer::fleet(std::uint64_t seed,
                                                    const platform::Stop& stop) const {
  Bot placer(bot, seed, settings, stop);
  Result<general::Fleet, Forfeit> fleet = placer.arrange();
  if (fleet) end_game(placer);
  return fleet;
}

}  // namespace seabattle::arena
