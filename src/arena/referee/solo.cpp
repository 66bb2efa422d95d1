#include "arena/referee/solo.h"

namespace seabattle::arena {
namespace {

void dismiss(Bot& bot) {
  bot.tell_verdict(true);
  bot.finish(Side(0));
}

}  // namespace

Result<int, Forfeit> Solo::misses_on(const Fleet& fleet, std::uint64_t seed,
                                     const Stop& stop) const {
  Bot shooter(bot, seed, terms, stop);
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
  dismiss(shooter);
  return misses;
}

Result<Fleet, Forfeit> Solo::fleet(std::uint64_t seed, const Stop& stop) const {
  Bot placer(bot, seed, terms, stop);
  Result<Fleet, Forfeit> fleet = placer.arrange();
  if (fleet) dismiss(placer);
  return fleet;
}

}  // namespace seabattle::arena
