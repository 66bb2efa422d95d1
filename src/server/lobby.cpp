#include "server/lobby.h"

#include <algorithm>
#include <utility>

namespace seabattle::net {
namespace {

using Kind = Refusal::Kind;

std::int64_t key_of(SeatId seat) { return (seat.room * Side::kCount) + seat.side.index(); }

Refusal full() { return {Kind::full, "the game is full, or already over"}; }
Refusal gone() { return {Kind::gone, "the seat is given up"}; }
Refusal expired() { return {Kind::expired, "the player was away for too long"}; }
Refusal replaced() { return {Kind::replaced, "a newer connection has the seat"}; }

}  // namespace

Lobby::Lobby(ServerOptions options, Callbacks callbacks, Time now)
    : options_(std::move(options)),
      callbacks_(std::move(callbacks)),
      rooms_(options_, quotas_,
             {.send =
                  [this](SeatId seat, const ServerMessage& message) {
                    if (const std::optional<Id> id = occupant(seat)) callbacks_.send(*id, message);
                  },
              .unseat =
                  [this](SeatId seat, Time then) {
                    if (const std::optional<Id> id = occupant(seat)) refuse(*id, gone(), then);
                  },
              .think = callbacks_.think},
             now) {}

void Lobby::arrive(Id id, const std::string& origin, Time now) {
  visitors_[id] = {.origin = origin, .last_heard = now};
  unseated_.insert(id);
  deadlines_.schedule(id, now + options_.limits.greeting);
  count_origin(id, now);
  // The oldest without a seat makes way, so that idle connections cannot keep a player out.
  if (visitors_.size() > options_.limits.connections) {
    refuse(*unseated_.begin(), {Kind::busy, "the server has too many connections"}, now);
  }
}

void Lobby::relocate(Id id, const std::string& origin, Time now) {
  const auto found = visitors_.find(id);
  if (found == visitors_.end()) return;
  const std::string before = std::exchange(found->second.origin, origin);
  --quotas_[before].connections;
  quotas_.release(before, now);
  count_origin(id, now);
}

void Lobby::receive(Id id, std::string_view text, Time now) {
  const auto found = visitors_.find(id);
  if (found == visitors_.end()) return;
  Visitor& visitor = found->second;
  visitor.last_heard = now;
  if (!visitor.messages.take(now)) {
    expel(id, {Kind::too_fast, "too many messages"}, now);
    return;
  }
  const Result<ClientMessage> message = decode_client_message(text);
  if (!message) {
    expel(id, {Kind::bad_message, message.error().text}, now);
  } else if (visitor.has_greeted() == std::holds_alternative<Hello>(*message)) {
    expel(id, {Kind::bad_message, "say hello first, and only once"}, now);
  } else {
    std::visit([&](const auto& kind) { handle(id, kind, now); }, *message);
  }
}

void Lobby::part(Id id, Time now) {
  if (!visitors_.contains(id)) return;
  if (const std::optional<SeatId> seat = forget(id, now)) rooms_.detach(*seat, now);
}

void Lobby::expire(Time now) {
  while (const std::optional<Id> id = deadlines_.take_due(now)) attend(*id, now);
  rooms_.expire(now);
  quotas_.expire(now);
}

void Lobby::stop() {
  for (const auto& [id, visitor] : std::exchange(visitors_, {})) {
    callbacks_.send(id, Refusal{Kind::stopping, "the server is shutting down"});
    callbacks_.close(id);
    deadlines_.forget(id);
  }
  occupants_.clear();
  unseated_.clear();
  knockers_.clear();
}

void Lobby::handle(Id id, const Hello& hello, Time now) {
  Visitor& visitor = visitors_.at(id);
  visitor.last_ping = now;
  visitor.next_ping = now + kPingInterval;
  deadlines_.schedule(id, visitor.next_ping);
  if (hello.protocol != kProtocolVersion) {
    refuse(id,
           {Kind::version, "the server speaks version " + std::to_string(kProtocolVersion) +
                               " of the protocol, and the client version " +
                               std::to_string(hello.protocol)},
           now);
  } else if (const std::optional<SeatId> seat = rooms_.find(hello.secret)) {
    resume(id, *seat, hello.seen.value_or(0), now);
  } else if (hello.seen) {
    refuse(id, rooms_.has_expired(hello.secret) ? expired() : gone(), now);
  } else if (hello.open) {
    take_seat(id, rooms_.open(hello, visitor.origin, now), 0, now);
  } else if (hello.code.empty()) {
    knock(id, hello, now);
  } else {
    join(id, hello, now);
  }
}

void Lobby::handle(Id id, Pong pong, Time /*now*/) {
  if (const std::optional<SeatId> seat = visitors_.at(id).seat)
    rooms_.acknowledge(*seat, pong.seen);
}

void Lobby::handle(Id id, Admit admit, Time now) {
  const auto knocker = knockers_.find(admit.id);
  if (occupant({Rooms::kHostedRoom, kHost}) != id || knocker == knockers_.end()) return;
  if (!admit.yes) {
    refuse(admit.id, {Kind::declined, "the host did not accept you"}, now);
    return;
  }
  Hello hello = knocker->second.hello;
  hello.code = options_.hosted->code;
  take_seat(admit.id, rooms_.join(hello, now), 0, now);
}

void Lobby::handle(Id id, const Act& act, Time now) {
  // An act and its echo show both ends alive. A ping is still due at times, to count what arrived.
  Visitor& visitor = visitors_.at(id);
  visitor.next_ping = std::min(now + kPingInterval, visitor.last_ping + (5 * kPingInterval));
  if (const std::optional<SeatId> seat = visitor.seat) {
    rooms_.receive(*seat, act, now);
  } else {
    refuse(id, {Kind::bad_message, "wait for the welcome"}, now);
  }
}

void Lobby::count_origin(Id id, Time now) {
  const std::string& origin = visitors_.at(id).origin;
  if (++quotas_[origin].connections > options_.limits.connections_per_address &&
      origin != AddressQuotas::kLocal) {
    refuse(id, {Kind::busy, "your address has too many connections"}, now);
  }
}

void Lobby::resume(Id id, SeatId seat, std::int64_t seen, Time now) {
  if (!rooms_.can_resume(seat, seen)) {
    refuse(id, gone(), now);
    return;
  }
  // The client has noticed before us that its last connection is dead.
  if (const std::optional<Id> old = occupant(seat)) {
    refuse(*old, replaced(), now);
  }
  take_seat(id, seat, seen, now);
}

void Lobby::join(Id id, const Hello& hello, Time now) {
  WrongCodeLimiter& guesses = quotas_[visitors_.at(id).origin].wrong_codes;
  if (guesses.is_spent(now)) {
    refuse(id, {Kind::busy, "your address has given too many wrong codes"}, now);
    return;
  }
  const Result<SeatId, Refusal> seat = rooms_.join(hello, now);
  if (!seat && seat.error().kind == Kind::wrong_code) guesses.take(now);
  take_seat(id, seat, 0, now);
}

void Lobby::knock(Id id, const Hello& hello, Time now) {
  // Otherwise the host could admit the dead connection of one who has knocked again.
  const auto earlier = std::ranges::find_if(
      knockers_, [&](const auto& knocker) { return knocker.second.hello.secret == hello.secret; });
  if (earlier != knockers_.end()) refuse(earlier->first, replaced(), now);

  if (options_.hosted && !rooms_.is_inviting(Rooms::kHostedRoom)) {
    refuse(id, full(), now);
  } else if (!options_.hosted || !options_.hosted->hears_knocks) {
    refuse(id, {Kind::wrong_code, "this server needs a whole link, with its code"}, now);
  } else if (knockers_.size() >= options_.limits.knocks) {
    refuse(id, {Kind::busy, "too many people are knocking"}, now);
  } else {
    knockers_[id] = {hello, now};
    callbacks_.send(id, Knocked{});
    tell_knocks();
  }
}

void Lobby::take_seat(Id id, const Result<SeatId, Refusal>& seat, std::int64_t seen, Time now) {
  if (!seat) {
    refuse(id, seat.error(), now);
    return;
  }
  visitors_.at(id).seat = *seat;
  occupants_[key_of(*seat)] = id;
  unseated_.erase(id);
  knockers_.erase(id);
  rooms_.attach(*seat, seen, now);
  if (seat->side == kHost && !knockers_.empty()) tell_knocks();
  while (seat->side == kGuest && !knockers_.empty()) refuse(knockers_.begin()->first, full(), now);
}

void Lobby::tell_knocks() {
  const std::optional<Id> host = occupant({Rooms::kHostedRoom, kHost});
  if (!host || !rooms_.is_inviting(Rooms::kHostedRoom)) return;
  Knocks knocks;
  for (const auto& [id, knocker] : knockers_) {
    knocks.guests.push_back({id, shown_name(knocker.hello.name, kGuest)});
  }
  callbacks_.send(*host, knocks);
}

void Lobby::attend(Id id, Time now) {
  Visitor& visitor = visitors_.at(id);
  const auto knocker = knockers_.find(id);
  if (!visitor.has_greeted()) {
    refuse(id, {Kind::bad_message, "no hello came"}, now);
  } else if (now >= visitor.last_heard + kSilence) {
    callbacks_.close(id);
    part(id, now);
  } else if (knocker != knockers_.end() && now >= knocker->second.since + kGrace) {
    refuse(id, {Kind::declined, "the host did not answer"}, now);
  } else {
    if (now >= visitor.next_ping) {
      callbacks_.send(id, Ping{visitor.seat ? rooms_.heard(*visitor.seat) : 0});
      visitor.last_ping = now;
      visitor.next_ping = now + kPingInterval;
    }
    deadlines_.schedule(id, std::min(visitor.next_ping, visitor.last_heard + kSilence));
  }
}

void Lobby::refuse(Id id, const Refusal& refusal, Time now) {
  if (options_.on_log && refusal.kind != Kind::gone && refusal.kind != Kind::replaced) {
    options_.on_log(visitors_.at(id).origin + ": refused: " + refusal.text);
  }
  callbacks_.send(id, refusal);
  callbacks_.close(id);
  forget(id, now);
}

void Lobby::expel(Id id, const Refusal& refusal, Time now) {
  const std::optional<SeatId> seat = visitors_.at(id).seat;
  refuse(id, refusal, now);
  if (seat) rooms_.evict(*seat, now);
}

std::optional<SeatId> Lobby::forget(Id id, Time now) {
  const auto node = visitors_.extract(id);
  const Visitor& visitor = node.mapped();
  --quotas_[visitor.origin].connections;
  quotas_.release(visitor.origin, now);
  deadlines_.forget(id);
  unseated_.erase(id);
  if (visitor.seat) occupants_.erase(key_of(*visitor.seat));
  if (knockers_.erase(id) > 0) tell_knocks();
  return visitor.seat;
}

std::optional<Lobby::Id> Lobby::occupant(SeatId seat) const {
  const auto found = occupants_.find(key_of(seat));
  return found == occupants_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace seabattle::net
