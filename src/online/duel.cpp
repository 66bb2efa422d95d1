#include "online/duel.h"

#include <tuple>

#include "online/commitment.h"
#include "record/audit.h"

namespace seabattle::net {

Duel::Duel(const Start& start) {
  record_.players = start.players;
  record_.game = Game(start.first);
  record_.date = start.date;
}

std::optional<Problem> Duel::apply(Side by, const Move& move) {
  if (phase_ == Phase::finished) return Problem{"the game is over"};
  return std::visit([&](const auto& kind) { return play(by, kind); }, move);
}

void Duel::abandon(Side viewer, std::optional<Side> absent) {
  if (phase_ == Phase::finished) return;
  if (!absent) {
    if (phase_ != Phase::revealing) record_.reason = Reason::disconnected;
  } else if (phase_ != Phase::revealing || !has_forfeited(viewer)) {
    // One who has given up and leaves cannot blame the other for a reveal that it did not wait for.
    std::ignore = play(*absent, Forfeit{Reason::disconnected});
  }
  if (phase_ != Phase::finished) judge();
}

bool Duel::awaits_choice_of(Side side) const {
  if (phase_ == Phase::placing) return !has_committed(side);
  return phase_ == Phase::battle && !shot_in_flight_ && side == game().turn();
}

bool Duel::is_owed_by(Side side) const {
  if (phase_ == Phase::revealing) return !seats_[side].settled;
  return shot_in_flight_ && side != game().turn();
}

std::optional<Problem> Duel::play(Side by, const Commit& commit) {
  if (has_committed(by)) return Problem{"you have committed to a fleet already"};
  seats_[by].hash = commit.hash;
  if (has_committed(by.other())) phase_ = Phase::battle;
  return std::nullopt;
}

std::optional<Problem> Duel::play(Side by, Fire fire) {
  if (phase_ != Phase::battle || by != game().turn() || shot_in_flight_) {
    return Problem{"it is not your turn to shoot"};
  }
  if (game().repeats(fire.cell))
    return Problem{"you have fired at " + to_string(fire.cell) + " before"};
  shot_in_flight_ = fire.cell;
  return std::nullopt;
}

std::optional<Problem> Duel::play(Side by, Reply reply) {
  if (!shot_in_flight_ || !is_owed_by(by)) return Problem{"no shot awaits your answer"};
  record_.game.play(*shot_in_flight_, reply.answer);
  shot_in_flight_.reset();
  // Without this, one who answers only "miss" would leave the other with no cell to shoot at.
  if (const std::optional<Problem> lie = game().view(by.other()).contradiction()) {
    seats_[by].offence = Problem{"no fleet could give these answers: " + lie->text};
    end_battle(by.other(), Reason::cheated);
  } else if (game().winner()) {
    end_battle(by.other(), Reason::sunk);
  }
  return std::nullopt;
}

std::optional<Problem> Duel::play(Side by, Forfeit forfeit) {
  if (forfeit.reason == Reason::sunk || forfeit.reason == Reason::cheated) {
    return Problem{"that is no reason to forfeit"};
  }
  const bool about_shot =
      forfeit.reason == Reason::bad_shot || forfeit.reason == Reason::repeated_shot;
  const bool could_be =
      forfeit.reason == Reason::bad_fleet
          ? !has_committed(by)
          : !about_shot || (game().turn() == by && (forfeit.reason == Reason::bad_shot ||
                                                    !game().view(by).fired().empty()));
  if (!could_be && phase_ != Phase::revealing) return Problem{"that cannot be the reason now"};
  const Phase before = phase_;
  if (before != Phase::revealing) end_battle(by.other(), forfeit.reason);
  if (before == Phase::placing) {
    phase_ = Phase::finished;  // No answer was given, so there is nothing to audit.
  } else if (forfeit.reason == Reason::disconnected && !seats_[by].settled) {
    if (!has_forfeited(by)) seats_[by].offence = Problem{"the fleet was never revealed"};
    settle(by);
  }
  return std::nullopt;
}

std::optional<Problem> Duel::play(Side by, const Reveal& reveal) {
  Seat& seat = seats_[by];
  if (phase_ != Phase::revealing || seat.settled) return Problem{"it is not the time to reveal"};
  const Result<Fleet> fleet = Fleet::from_digits(reveal.fleet);
  if (commitment(reveal.secret, reveal.fleet) != seat.hash) {
    seat.offence = Problem{"the revealed fleet is not the one committed to"};
  } else if (!fleet) {
    seat.offence = Problem{"the fleet is illegal: " + fleet.error().text};
  } else {
    record_.fleets[by] = *fleet;
    seat.offence = find_lie(game(), by, *fleet);
  }
  seat.revealed = true;
  settle(by);
  return std::nullopt;
}

void Duel::end_battle(Side winner, Reason reason) {
  phase_ = Phase::revealing;
  shot_in_flight_.reset();
  record_.winner = winner;
  record_.reason = reason;
}

bool Duel::has_forfeited(Side side) const {
  return record_.winner == side.other() && record_.reason != Reason::sunk;
}

void Duel::settle(Side side) {
  seats_[side].settled = true;
  if (seats_[side.other()].settled) judge();
}

void Duel::judge() {
  phase_ = Phase::finished;
  const auto vanished = [this](Side side) {
    return seats_[side].settled && !seats_[side].revealed;
  };
  if (vanished(kHost) && vanished(kGuest) && record_.reason == Reason::disconnected) {
    record_.winner.reset();
    return;
  }
  for (const Side side : kSides) {
    const std::optional<Problem>& offence = seats_[side].offence;
    if (!offence) continue;
    record_.reason = Reason::cheated;
    record_.winner = seats_[side.other()].offence ? std::nullopt : std::optional(side.other());
    record_.detail +=
        (record_.detail.empty() ? "" : "\n") + record_.players[side] + ": " + offence->text;
  }
}

}  // namespace seabattle::net
