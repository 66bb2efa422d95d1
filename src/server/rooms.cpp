#include "server/rooms.h"

#include <algorithm>
#include <utility>

#include "online/commitment.h"
#include "rules/general/packing.h"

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

Result<SeatId, Refusal> Rooms::open(const Hello& hello, const std::string& address, Time now) {
  const RoomWish& wish = hello.open.value();
  std::optional<Refusal> refusal = why_not_open(wish, address);
  if (!refusal) refusal = why_not_play(hello.rules, address, now);
  if (refusal) return *refusal;
  const std::int64_t id =
      add({hello.name, hello.secret, fresh_code(), wish.clock, false, hello.rules}, address, now);
  if (!wish.computer.empty()) {
    Entry& entry = rooms_.at(id);
    entry.computer = std::make_unique<ComputerSeat>(find_computer(wish.computer)->strategies);
    ++computers_;
    ++quotas_[address].computer_rooms;
    entry.room.set_date(date_);
    ComputerSeat::enter(entry.room, wish.computer, now);
    log({id, kGuest}, "joined");
  }
  return SeatId{id, kHost};
}

Result<OpenInvitation, Refusal> Rooms::look_up(const std::string& code) const {
  const auto found = by_code_.find(code);
  if (found == by_code_.end()) {
    return Refusal{Kind::wrong_code,
                   "no game has that code: the link is wrong, or its game is over"};
  }
  if (!is_inviting(found->second)) return Refusal{Kind::full, "the game is full, or already over"};
  const Room& room = rooms_.at(found->second).room;
  return OpenInvitation{room.name(kHost), room.options().clock, room.options().rules};
}

Result<SeatId, Refusal> Rooms::join(const Hello& hello, Time now) {
  const Result<OpenInvitation, Refusal> invitation = look_up(hello.code);
  if (!invitation) return invitation.error();
  const SeatId seat{by_code_.at(hello.code), kGuest};
  Entry& entry = rooms_.at(seat.room);
  entry.secrets[kGuest] = hello.secret;
  by_secret_[hello.secret] = seat;
  entry.room.set_date(date_);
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

void Rooms::note_caught_up(SeatId seat, Time now) {
  rooms_.at(seat.room).room.note_caught_up(seat.side, now);
  settle(seat.room, now);
}

void Rooms::receive(SeatId seat, const Act& act, Time now) {
  Room& room = rooms_.at(seat.room).room;
  room.set_date(date_);
  room.receive(seat.side, act, now);
  settle(seat.room, now);
}

void Rooms::evict(SeatId seat, Time now) {
  rooms_.at(seat.room).room.evict(seat.side, now);
  settle(seat.room, now);
}

void Rooms::choose(std::int64_t room, const Choice& choice, Time now) {
  const auto found = rooms_.find(room);
  if (found == rooms_.end()) return;
  found->second.computer->choose(choice);
  settle(room, now);
}

void Rooms::expire(Time now) {
  while (const std::optional<std::int64_t> id = deadlines_.take_due(now)) {
    rooms_.at(*id).room.expire(now);
    settle(*id, now);
  }
}

const Computer* Rooms::find_computer(const std::string& name) const {
  const auto found = std::ranges::find(options_.computers, name, &Computer::name);
  return found == options_.computers.end() ? nullptr : &*found;
}

std::optional<Refusal> Rooms::why_not_open(const RoomWish& wish, const std::string& address) {
  const Limits& limits = options_.limits;
  if (options_.hosted)
    return Refusal{Kind::wrong_code, "this server holds one game, and opens no rooms"};
  if (!wish.computer.empty()) {
    if (find_computer(wish.computer) == nullptr) {
      return Refusal{Kind::bad_message, "the server has no such computer"};
    }
    if (computers_ >= limits.computer_rooms) {
      return Refusal{Kind::busy, "the computer is playing too many games"};
    }
  }
  if (rooms_.size() >= limits.rooms) return Refusal{Kind::busy, "the server has too many rooms"};
  if (address == AddressQuotas::kLocal) return std::nullopt;
  const AddressQuotas::Use& use = quotas_[address];
  if (use.rooms >= limits.rooms_per_address ||
      (!wish.computer.empty() && use.computer_rooms >= limits.computer_rooms_per_address)) {
    return Refusal{Kind::busy, "your address has too many rooms"};
  }
  return std::nullopt;
}

std::optional<Refusal> Rooms::why_not_play(const RuleSet& rules, const std::string& address,
                                           Time now) {
  if (rules.is_classic() || general::pack(rules, 0, kFreePackingEffort)) return std::nullopt;
  TightRulesLimiter& searches = quotas_[address].tight_rules;
  if (searches.is_spent(now)) {
    return Refusal{Kind::busy, "your address has asked for too many tight fleets"};
  }
  searches.take(now);
  const Result<general::Fleet> fleet = general::pack(rules, 0, kMostPackingEffort);
  if (fleet) return std::nullopt;
  return Refusal{Kind::bad_rules, "the server refuses these rules, since " + fleet.error().text};
}

std::int64_t Rooms::add(const HostedRoom& host, const std::string& address, Time now) {
  const std::int64_t id = next_id_++;
  rooms_.emplace(id, Entry{Room(host.name, {host.clock, options_.grace, host.rules}, now),
                           host.code,
                           address,
                           {host.secret, ""}});
  by_code_[host.code] = id;
  by_secret_[host.secret] = {id, kHost};
  ++quotas_[address].rooms;
  const std::string rules = host.rules.is_classic() ? "" : " for " + host.rules.name();
  log({id, kHost}, "opened it from " + address + rules);
  return id;
}

/// Carries out all that follows from a change to a room.
void Rooms::settle(std::int64_t id, Time now) {
  Entry& entry = rooms_.at(id);
  deliver(id, entry, now);
  for (const Record& game : entry.room.take_games()) {
    log(id, outcome(game));
    if (options_.on_game) options_.on_game(game);
  }
  for (const Side side : kSides) {
    if (entry.room.has_left(side)) free_seat({id, side}, now);
  }
  if (entry.room.has_left(kHost) && entry.room.has_left(kGuest)) {
    remove(id, now);
    return;
  }
  std::optional<ComputerSeat::Task> task =
      entry.computer ? entry.computer->take_task() : std::nullopt;
  if (task) callbacks_.think(id, entry.room.options().rules, *std::move(task));
  deadlines_.schedule(id, entry.room.deadline());
}

void Rooms::deliver(std::int64_t id, Entry& entry, Time now) const {
  if (entry.computer) {
    for (const ServerMessage& message : entry.computer->exchange(entry.room, now)) {
      callbacks_.send({id, kHost}, message);
    }
    return;
  }
  for (const Room::Mail& mail : entry.room.take_mail())
    callbacks_.send({id, mail.to}, mail.message);
}

void Rooms::free_seat(SeatId seat, Time now) {
  const Entry& entry = rooms_.at(seat.room);
  const std::string& secret = entry.secrets[seat.side];
  const auto key = by_secret_.find(secret);
  // It may be free already, and its secret may have taken a seat elsewhere since.
  if (key == by_secret_.end() || key->second != seat) return;
  by_secret_.erase(key);
  if (entry.room.has_expired(seat.side)) expired_secrets_.push_back(secret);
  if (expired_secrets_.size() > kExpiredKept) expired_secrets_.pop_front();
  log(seat, "left");
  callbacks_.unseat(seat, now);
}

void Rooms::remove(std::int64_t id, Time now) {
  const auto node = rooms_.extract(id);
  const Entry& entry = node.mapped();
  for (const Side side : kSides) {
    // The first of two to vanish seemed to have lost, until the other failed to return too.
    if (entry.room.both_vanished()) std::erase(expired_secrets_, entry.secrets[side]);
  }
  by_code_.erase(entry.code);
  deadlines_.forget(id);
  if (entry.computer) {
    --computers_;
    --quotas_[entry.address].computer_rooms;
  }
  --quotas_[entry.address].rooms;
  quotas_.release(entry.address, now);
  log(id, "closed");
}

void Rooms::log(std::int64_t room, const std::string& text) const {
  if (options_.on_log) options_.on_log("room " + std::to_string(room) + ": " + text);
}

void Rooms::log(SeatId seat, const std::string& text) const {
  log(seat.room, for_log(rooms_.at(seat.room).room.name(seat.side)) + " " + text);
}

}  // namespace seabattle::net
