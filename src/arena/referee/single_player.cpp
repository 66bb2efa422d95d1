#include "arena/referee/single_player.h"

namespace seabattle::arena {
namespace {

void end_game(Bot& bot) {
  bot.tell_verdict(true);
  bot.finish(Side(0));
}

}  // namespace

Result<int, Forfeit> SinglePlayer::misses_on(const Fleet& fleet, std::uint64_t seed,
                                             const platform::Stop& stop) const {
  Bot shooter(bot, seed, settings, stop);
  if (const Result<Fleet, Forfeit> own = shooter.arrange(); !own) return own.error();
  CellSet fired;
  int misses = 0;
  while (true) {
    const Result<Cell, Forfeit> shot = shooter.shoot();
    if (!shot) return shot.error();
    const Answer answer = fleet.answer(*shot, fired);
    fired.insert(*shot);
    if (fired.contains(fleet.cells())) break;
    if (answer == Answer::miss) ++misses;
    shooter.tell_answer(answer);
  }
  end_game(shooter);
  return misses;
}

Result<Fleet, Forfeit> SinglePlayer::fleet(std::uint64_t seed, const platform::Stop& stop) const {
  Bot placer(bot, seed, settings, stop);
  Result<Fleet, Forfeit> fleet = placer.arrange();
  if (fleet) end_game(placer);
  return fleet;
}

}  // namespace seabattle::arena
