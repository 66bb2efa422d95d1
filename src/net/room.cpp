#include "net/room.h"

#include <tuple>
#include <utility>

#include "base/text.h"
#include "net/commitment.h"

namespace seabattle::net {

RoomKeys RoomKeys::fresh(bool guest_needs_code) {
  return {{fresh_secret(), fresh_code()}, guest_needs_code};
}

Result<Side, Refusal> Room::join(const Hello& hello) {
  if (hello.protocol != kProtocolVersion) {
    return Refusal{Refusal::Kind::version, "the server speaks version " +
                                               std::to_string(kProtocolVersion) +
                                               " of the protocol, and the client version " +
                                               std::to_string(hello.protocol)};
  }
  const Side seat = same_secret(hello.code, keys_.codes[kHost]) ? kHost : kGuest;
  if (!same_secret(hello.code, keys_.codes[seat]) &&
      (keys_.guest_needs_code || !hello.code.empty())) {
    return Refusal{Refusal::Kind::wrong_code,
                   "this game needs its whole link, with the right code"};
  }
  if (names_[seat]) return Refusal{Refusal::Kind::full, "the game is full, or already over"};

  const std::string_view name = trimmed(hello.name);
  names_[seat] = name.empty() ? (seat == kHost ? "host" : "guest") : printable(name, kLongestName);
  mail_.push_back({seat, Welcome{seat}});
  if (names_[seat.other()]) {
    const Start start{{*names_[kHost], *names_[kGuest]}, kHost};
    duel_.emplace(start);
    for (const Side side : kSides) mail_.push_back({side, start});
  }
  return seat;
}

void Room::receive(Side from, const Move& move, Time now) {
  const std::optional<Problem> problem =
      duel_ ? accept({from, move}, now) : Problem{"the game has not started"};
  if (problem) mail_.push_back({from, Refusal{Refusal::Kind::bad_move, problem->text}});
}

void Room::leave(Side side, Time now) {
  if (duel_) {
    accept({side, Forfeit{Reason::disconnected}}, now);
  } else {
    names_[side].reset();
  }
}

void Room::expire(Time now) {
  if (!duel_ || !deadline_ || now < *deadline_) return;
  const PerSide<bool> late{duel_->is_owed_by(kHost), duel_->is_owed_by(kGuest)};
  for (const Side side : kSides) {
    if (late[side] && duel_->phase() == Duel::Phase::battle)
      accept({side, Forfeit{Reason::timeout}}, now);
    // It is not waited for a second time.
    if (late[side]) accept({side, Forfeit{Reason::disconnected}}, now);
  }
}

std::vector<Room::Mail> Room::take_mail() { return std::exchange(mail_, {}); }

std::optional<Problem> Room::accept(const Event& event, Time now) {
  const auto progress = [this] {
    return std::tuple(duel_->phase(), duel_->is_owed_by(kHost), duel_->is_owed_by(kGuest));
  };
  const auto before = progress();
  if (auto problem = duel_->apply(event)) return problem;
  // Forfeits after the end change nothing, and must not let a player flood the other.
  if (std::holds_alternative<Forfeit>(event.move) && progress() == before) return std::nullopt;

  for (const Side side : kSides) mail_.push_back({side, event});
  const bool waiting = duel_->is_owed_by(kHost) || duel_->is_owed_by(kGuest);
  deadline_ = waiting ? std::optional(now + kPatience) : std::nullopt;
  return std::nullopt;
}

}  // namespace seabattle::net
