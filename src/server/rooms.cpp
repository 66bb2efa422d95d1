#include "server/rooms.h"

#include <algorithm>
#include <utility>

#include "online/commitment.h"

namespace seabattle::net {
namespace {

using Kind = Refusal::Kind;

constexpr std::size_t kExpiredKept = 1000;

/// With no quote left inside it, a name cannot pass for the rest of a line of the log.
std::string for_log(std::string_view name) {
  std::string text;
  for (const char c : name) text += c == '"' ? std::string("\\x22") : std::string(1, c);
  return '"' + text + '"';
}

std::string outcome(const Record& game) {
  return (game.winner ? for_log(game.players[*game.winner]) : "nobody") + " won (" +
         std::string(kReasonNames[game.reason]) + ")";
}

}  // namespace

Rooms::Rooms(const ServerOptions& options, AddressQuotas& quotas, Callbacks callbacks, Time now)
    : options_(options), quotas_(quotas), callbacks_(std::move(callbacks)) {
  if (options.hosted) add(*options.hosted, AddressQuotas::kLocal, now);
}

std::optional<SeatId> Rooms::find(const std::string& secret) const {
  const auto found = by_secret_.find(secret);
  return found == by_secret_.end() ? std::nullopt : std::optional(found->second);
}

bool Rooms::has_expired(const std::string& secret) const {
  return std::ranges::count(expired_secrets_, secret) > 0;
}

bool Rooms::can_resume(SeatId seat, std::int64_t seen) const {
  return rooms_.at(seat.room).room.can_resume(seat.side, seen);
}

Result<SeatId, Refusal> Rooms::open(const Hello& hello, const std::string& origin, Time now) {
  const RoomWish& wish = hello.open.value();
  if (std::optional<Refusal> refusal = why_not_open(wish, origin)) return *std::move(refusal);
  const std::int64_t id = add({hello.name, hello.secret, fresh_code(), wish.clock}, origin, now);
  if (!wish.computer.empty()) {
    Entry& entry = rooms_.at(id);
    entry.computer = std::make_unique<Computer>(Computer{.level = wish.computer});
    ++computers_;
    ++quotas_[origin].computer_rooms;
    entry.room.seat_guest(wish.computer, now);
    entry.room.attach({.seat = kGuest}, 0, now);
    log({id, kGuest}, "joined");
  }
  return SeatId{id, kHost};
}

Result<SeatId, Refusal> Rooms::join(const Hello& hello, Time now) {
  const auto found = by_code_.find(hello.code);
  if (found == by_code_.end()) {
    return Refusal{Kind::wrong_code,
                   "no game has that code: the link is wrong, or its game is over"};
  }
  const SeatId seat{found->second, kGuest};
  if (!is_inviting(seat.room)) return Refusal{Kind::full, "the game is full, or already over"};
  Entry& entry = rooms_.at(seat.room);
  entry.secrets[kGuest] = hello.secret;
  by_secret_[hello.secret] = seat;
  entry.room.seat_guest(hello.name, now);
  log(seat, "joined");
  return seat;
}

bool Rooms::is_inviting(std::int64_t room) const {
  const auto found = rooms_.find(room);
  return found != rooms_.end() && !found->second.room.duel();
}

void Rooms::attach(SeatId seat, std::int64_t seen, Time now) {
  Entry& entry = rooms_.at(seat.room);
  Welcome welcome{.seat = seat.side, .neutral = !options_.hosted};
  if (seat.side == kHost && !entry.computer) {
    welcome.code = entry.code;
    if (options_.public_url) welcome.link = options_.public_url->link() + entry.code;
  }
  if (seen > 0) log(seat, "is back");
  entry.room.attach(std::move(welcome), seen, now);
  settle(seat.room, now);
}

void Rooms::detach(SeatId seat, Time now) {
  log(seat, "is away");
  rooms_.at(seat.room).room.detach(seat.side, now);
  settle(seat.room, now);
}

void Rooms::acknowledge(SeatId seat, std::int64_t seen) {
  rooms_.at(seat.room).room.acknowledge(seat.side, seen);
}

void Rooms::receive(SeatId seat, const Act& act, Time now) {
  rooms_.at(seat.room).room.receive(seat.side, act, now);
  settle(seat.room, now);
}

void Rooms::evict(SeatId seat, Time now) {
  rooms_.at(seat.room).room.evict(seat.side, now);
  settle(seat.room, now);
}

void Rooms::choose(std::int64_t room, const Choice& choice, Time now) {
  const auto found = rooms_.find(room);
  if (found == rooms_.end()) return;
  Computer& computer = *found->second.computer;
  computer.thinking = false;
  if (!std::exchange(computer.stale, false)) {
    if (const Fleet* fleet = std::get_if<Fleet>(&choice)) computer.player.place(*fleet);
    if (const Cell* cell = std::get_if<Cell>(&choice)) computer.player.fire(*cell);
  }
  settle(room, now);
}

void Rooms::expire(Time now) {
  while (const std::optional<std::int64_t> id = deadlines_.take_due(now)) {
    rooms_.at(*id).room.expire(now);
    settle(*id, now);
  }
}

std::optional<Refusal> Rooms::why_not_open(const RoomWish& wish, const std::string& origin) {
  const Limits& limits = options_.limits;
  if (options_.hosted)
    return Refusal{Kind::wrong_code, "this server holds one game, and opens no rooms"};
  if (!wish.computer.empty()) {
    if (std::ranges::count(options_.computers.names, wish.computer) == 0) {
      return Refusal{Kind::bad_message, "the server has no such computer"};
    }
    if (computers_ >= limits.computer_rooms) {
      return Refusal{Kind::busy, "the computer is playing too many games"};
    }
  }
  if (rooms_.size() >= limits.rooms) return Refusal{Kind::busy, "the server has too many rooms"};
  if (origin == AddressQuotas::kLocal) return std::nullopt;
  const AddressQuotas::Use& use = quotas_[origin];
  if (use.rooms >= limits.rooms_per_address ||
      (!wish.computer.empty() && use.computer_rooms >= limits.computer_rooms_per_address)) {
    return Refusal{Kind::busy, "your address has too many rooms"};
  }
  return std::nullopt;
}

std::int64_t Rooms::add(const HostedRoom& host, const std::string& origin, Time now) {
  const std::int64_t id = next_id_++;
  rooms_.emplace(id, Entry{Room(host.name, {host.clock, options_.grace}, now),
                           host.code,
                           origin,
                           {host.secret, ""}});
  by_code_[host.code] = id;
  by_secret_[host.secret] = {id, kHost};
  ++quotas_[origin].rooms;
  log({id, kHost}, "opened it from " + origin);
  return id;
}

/// Carries out all that follows from a change to a room.
void Rooms::settle(std::int64_t id, Time now) {
  Entry& entry = rooms_.at(id);
  while (deliver(id, entry, now)) {
  }
  for (const Record& game : entry.room.take_games()) {
    log(id, outcome(game));
    if (options_.on_game) options_.on_game(game);
  }
  for (const Side side : kSides) {
    if (!entry.room.has_left(side) || entry.secrets[side].empty()) continue;
    if (entry.room.has_expired(side)) expired_secrets_.push_back(entry.secrets[side]);
    if (expired_secrets_.size() > kExpiredKept) expired_secrets_.pop_front();
    by_secret_.erase(std::exchange(entry.secrets[side], {}));
    log({id, side}, "left");
    callbacks_.unseat({id, side}, now);
  }
  if (entry.room.has_left(kHost) && entry.room.has_left(kGuest)) {
    remove(id, now);
    return;
  }
  if (entry.computer) prompt(id, *entry.computer);
  deadlines_.schedule(id, entry.room.deadline());
}

/// Gives whether the room's computer has acted, which may have made more mail.
bool Rooms::deliver(std::int64_t id, Entry& entry, Time now) const {
  Computer* computer = entry.computer.get();
  for (const Room::Mail& mail : entry.room.take_mail()) {
    if (computer == nullptr || mail.to == kHost) {
      callbacks_.send({id, mail.to}, mail.message);
      continue;
    }
    computer->player.receive(mail.message);
    if (const News* news = std::get_if<News>(&mail.message)) {
      entry.room.acknowledge(kGuest, news->number);
    }
  }
  if (computer == nullptr) return false;
  if (!computer->player.take_games().empty()) {
    computer->stale = computer->thinking;
    computer->mind.reset();
  }
  if (computer->player.wants_rematch(kHost)) computer->player.ask_rematch();
  const std::vector<Act> acts = computer->player.take_mail();
  for (const Act& act : acts) entry.room.receive(kGuest, act, now);
  return !acts.empty();
}

/// The work holds the mind weakly, so that games which are opened and left cannot pile any up.
void Rooms::prompt(std::int64_t id, Computer& computer) {
  if (computer.thinking) return;
  if (computer.player.stage() == Player::Stage::placing) {
    computer.mind = options_.computers.make(computer.level);
    computer.thinking = true;
    callbacks_.think(id, [weak = std::weak_ptr(computer.mind)] {
      const std::shared_ptr<Strategy> mind = weak.lock();
      return mind ? Choice(mind->place_fleet()) : Choice();
    });
  } else if (computer.player.stage() == Player::Stage::my_turn) {
    computer.thinking = true;
    callbacks_.think(id, [weak = std::weak_ptr(computer.mind),
                          view = computer.player.duel()->game().view(kGuest)] {
      const std::shared_ptr<Strategy> mind = weak.lock();
      return mind ? Choice(mind->choose_shot(view)) : Choice();
    });
  }
}

void Rooms::remove(std::int64_t id, Time now) {
  const auto node = rooms_.extract(id);
  const Entry& entry = node.mapped();
  by_code_.erase(entry.code);
  deadlines_.forget(id);
  if (entry.computer) {
    --computers_;
    --quotas_[entry.origin].computer_rooms;
  }
  --quotas_[entry.origin].rooms;
  quotas_.release(entry.origin, now);
  log(id, "closed");
}

void Rooms::log(std::int64_t room, const std::string& text) const {
  if (options_.on_log) options_.on_log("room " + std::to_string(room) + ": " + text);
}

void Rooms::log(SeatId seat, const std::string& text) const {
  log(seat.room, for_log(rooms_.at(seat.room).room.name(seat.side)) + " " + text);
}

}  // namespace seabattle::net
