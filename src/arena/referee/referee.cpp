#include "arena/referee/referee.h"

#include "base/random.h"

namespace seabattle::arena {
namespace {

class Referee {
 public:
  Referee(const Pairing& pairing, const RefereeSettings& settings)
      : pairing_(pairing), settings_(settings) {
    for (const Side side : kSides) record_.players[side] = pairing.bots[side].name;
    record_.game = general::Game(pairing.first, settings.rules);
    record_.repeats_are_misses = settings.repeats_are_misses;
    record_.date = date_now();
  }

  Record run(const platform::Stop& stop, Transcript* transcript) {
    // One at a time, so that a game never needs more than one core.
    for (const Side side : {pairing_.first, pairing_.first.other()}) {
      if (start(side, stop, transcript)) arrange(side);
    }
    while (!forfeited_ && !record_.winner) play_shots();

    for (const Side side : kSides) {
      if (!bots_[side]) continue;
      bots_[side]->tell_verdict(record_.winner == side);
      bots_[side]->pipes().close_input();  // Now, and not after the other has taken its time.
    }
    for (const Side side : kSides) {
      if (!bots_[side]) continue;
      for (const Lapse& lapse : bots_[side]->finish())
        record_.faults.push_back(lapse.as_fault(side));
    }
    return std::move(record_);
  }

 private:
  bool start(Side side, const platform::Stop& stop, Transcript* transcript) {
    try {
      RefereeSettings own = settings_;
      own.time_limit = pairing_.time_limits[side].value_or(settings_.time_limit);
      bots_[side].emplace(pairing_.bots[side], derived_seed(pairing_.seed, side.index()), own, stop,
                          transcript);
    } catch (const platform::StartError& error) {
      if (!pairing_.failed_start_loses) throw;
      lose(side, {Reason::crash, joined({record_.players[side], ": ", error.what()})});
      return false;
    }
    if (bots_[side.other()]) bots_[side]->pair_with(*bots_[side.other()]);
    return true;
  }

  void arrange(Side side) {
    const Result<general::Fleet, Forfeit> fleet = bots_[side]->arrange();
    if (fleet) {
      record_.fleets[side] = *fleet;
    } else {
      lose(side, fleet.error());
    }
  }

  /// One shot, or a salvo. What is left of that after the last ship is never fired.
  void play_shots() {
    general::Game& game = record_.game;
    const Side side = game.turn();
    Bot& shooter = *bots_[side];
    const Result<std::vector<general::Cell>, Forfeit> shots = shooter.shoot(game.shots_due());
    if (!shots) {
      lose(side, shots.error());
      return;
    }
    std::chrono::microseconds time = shooter.last_answer_time();
    for (const general::Cell shot : *shots) {
      const general::Response response = game.fire(shot, *record_.fleets[side.other()]);
      record_.shot_times.push_back(time);
      time = {};  // A salvo's time goes to its first shot.
      record_.winner = game.winner();
      bots_[side.other()]->tell_enemy_shot(shot);
      if (record_.winner) return;
      shooter.tell_answer(response);
    }
  }

  void lose(Side side, const Forfeit& forfeit) {
    if (forfeited_) {  // Neither could arrange a fleet, so neither wins.
      record_.winner.reset();
      PerSide<Loss>& forfeits = record_.forfeits.emplace();
      forfeits[side.other()] = {record_.reason, record_.detail};
      forfeits[side] = {forfeit.reason, forfeit.detail()};
      // For readers that do not know of `forfeits`.
      record_.detail += "\n" + forfeit.detail();
      return;
    }
    forfeited_ = true;
    record_.winner = side.other();
    record_.reason = forfeit.reason;
    record_.detail = forfeit.detail();
  }

  const Pairing& pairing_;
  const RefereeSettings& settings_;
  PerSide<std::optional<Bot>> bots_;
  Record record_;
  bool forfeited_ = false;
};

}  // namespace

Record referee_game(const Pairing& pairing, const RefereeSettings& settings,
                    const platform::Stop& stop, Transcript* transcript) {
  return Referee(pairing, settings).run(stop, transcript);
}

}  // namespace seabattle::arena
