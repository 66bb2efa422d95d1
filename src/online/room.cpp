#include "online/room.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/text.h"

namespace seabattle::net {
namespace {

Seconds seconds_until(Time then, Time now) {
  return std::max(std::chrono::ceil<Seconds>(then - now), Seconds(0));
}

}  // namespace

std::string shown_name(std::string_view given, Side seat) {
  const std::string_view name = trimmed(given);
  if (name.empty()) return seat == kHost ? "host" : "guest";
  return printable(name, kLongestName);
}

Room::Room(const std::string& host, Terms terms, Time now) : terms_(terms) {
  seats_[kHost].name = shown_name(host, kHost);
  seats_[kHost].away_since = now;
}

void Room::seat_guest(const std::string& name, Time now) {
  seats_[kGuest].name = shown_name(name, kGuest);
  seats_[kGuest].away_since = now;
  if (seats_[kHost].away_since) seats_[kHost].away_since = now;
  start_game();
  assign_duties(now);
}

bool Room::can_resume(Side side, std::int64_t seen) const {
  return !seats_[side].left && seen >= forgotten() && seen <= published_;
}

void Room::attach(Welcome welcome, std::int64_t seen, Time now) {
  const Side side = welcome.seat;
  Seat& seat = seats_[side];
  if (seat.due != Time::max()) {
    // It may have been gone for a while before its silence was noticed, here or by the client.
    const Time gone_since = std::max(seat.away_since.value_or(now) - kSilence, seat.duty_since);
    const Time::duration excused = std::min(now - gone_since, seat.excuse);
    seat.due += excused;
    seat.excuse -= excused;
  }
  const bool was_away = std::exchange(seat.away_since, std::nullopt) && seat.missed;

  welcome.heard = seat.heard;
  welcome.grace = terms_.grace;
  tell(side, std::move(welcome));
  for (const News& news : news_) {
    if (news.number > seen) tell(side, news);
  }
  if (!duel_) return;
  if (was_away) tell_presence(side, now);
  // The word that the other is back may have been lost with this player's last connection.
  const Seat& other = seats_[side.other()];
  if (other.away_since || (other.missed && !other.left)) tell_presence(side.other(), now);
  tell_clock(side, side.other(), now);
  for (const Side to : kSides) tell_clock(to, side, now);
}

void Room::detach(Side side, Time now) {
  if (!seats_[side].is_here()) return;
  seats_[side].away_since = now;
  if (duel_) tell_presence(side, now);
}

void Room::acknowledge(Side side, std::int64_t seen) {
  seats_[side].seen = std::clamp(seen, seats_[side].seen, published_);
  const std::int64_t by_both = std::min(seats_[kHost].seen, seats_[kGuest].seen);
  std::erase_if(news_, [by_both](const News& news) { return news.number <= by_both; });
}

void Room::receive(Side from, const Act& act, Time now) {
  if (seats_[from].left) return;
  ++seats_[from].heard;
  const std::optional<Problem> problem =
      duel_ || std::holds_alternative<Leave>(act)
          ? std::visit([&](const auto& kind) { return perform(from, kind, now); }, act)
          : Problem{"the game has not started"};
  if (problem) tell(from, Refusal{Refusal::Kind::bad_move, problem->text});
  assign_duties(now);
}

void Room::evict(Side side, Time now) {
  if (std::exchange(seats_[side].left, true)) return;
  seats_[side].expired = std::exchange(seats_[side].away_since, std::nullopt).has_value();
  if (duel_) {
    perform(side, Move(Forfeit{Reason::disconnected}), now);
    publish(Event{side, Leave{}});
  } else {
    seats_[side.other()].left = true;
  }
  assign_duties(now);
}

Time Room::deadline() const {
  Time next = Time::max();
  for (const Seat& seat : seats_) next = std::min({next, end_of_grace(seat), end_of_duty(seat)});
  return next;
}

void Room::expire(Time now) {
  for (const Side side : kSides) {
    const Seat& seat = seats_[side];
    const bool overdue = end_of_duty(seat) <= now;
    if (end_of_grace(seat) <= now || (overdue && seat.duty >= Duty::reveal)) {
      evict(side, now);
    } else if (overdue) {
      perform(side, Move(Forfeit{Reason::timeout}), now);
      assign_duties(now);
    }
  }
}

std::vector<Room::Mail> Room::take_mail() { return std::exchange(mail_, {}); }
std::vector<Record> Room::take_games() { return std::exchange(games_, {}); }

std::optional<Problem> Room::perform(Side by, const Move& move, Time /*now*/) {
  const auto progress = [this] {
    return std::tuple(duel_->phase(), duel_->is_owed_by(kHost), duel_->is_owed_by(kGuest));
  };
  const auto before = progress();
  if (auto problem = duel_->apply(by, move)) return problem;
  // Forfeits after the end change nothing, and must not let a player flood the other.
  if (std::holds_alternative<Forfeit>(move) && progress() == before) return std::nullopt;
  publish(Event{by, move});
  if (duel_->phase() == Duel::Phase::finished) games_.push_back(duel_->record());
  return std::nullopt;
}

std::optional<Problem> Room::perform(Side by, const Chat& chat, Time now) {
  if (decode_utf8(chat.text).size() > kLongestChat) {
    return Problem{"a chat line may have " + counted(kLongestChat, "character")};
  }
  if (trimmed(chat.text).empty()) return Problem{"the chat line is empty"};
  const auto unread = std::ranges::count_if(news_, [](const News& news) {
    const Event* event = std::get_if<Event>(&news.item);
    return event != nullptr && std::holds_alternative<Chat>(event->act);
  });
  if (unread >= kMostUnreadChat || !seats_[by].chat.take(now)) {
    return Problem{"too many chat lines"};
  }
  publish(Event{by, Chat{printable(trimmed(chat.text), kLongestChat)}});
  return std::nullopt;
}

std::optional<Problem> Room::perform(Side by, Rematch rematch, Time /*now*/) {
  if (duel_->phase() != Duel::Phase::finished || seats_[by.other()].left ||
      std::exchange(seats_[by].wants_rematch, true)) {
    return Problem{"it is not the time to ask for a rematch"};
  }
  publish(Event{by, rematch});
  if (seats_[by.other()].wants_rematch) start_game();
  return std::nullopt;
}

std::optional<Problem> Room::perform(Side by, Leave /*leave*/, Time now) {
  evict(by, now);
  return std::nullopt;
}

void Room::start_game() {
  const Start start{{name(kHost), name(kGuest)}, kHost, date_now(), terms_.clock};
  duel_.emplace(start);
  for (Seat& seat : seats_) seat.wants_rematch = false;
  publish(start);
}

void Room::publish(decltype(News::item) item) {
  if (news_.size() == kMostNews) news_.erase(news_.begin());
  news_.push_back({++published_, std::move(item)});
  for (const Side side : kSides) tell(side, news_.back());
}

void Room::tell(Side side, ServerMessage message) {
  if (seats_[side].is_here()) mail_.push_back({side, std::move(message)});
}

void Room::tell_presence(Side of, Time now) {
  Seat& seat = seats_[of];
  seat.missed = true;
  tell(of.other(), seat.away_since ? Presence{seconds_until(end_of_grace(seat), now)} : Presence{});
}

void Room::tell_clock(Side to, Side of, Time now) {
  const Seat& seat = seats_[of];
  if (terms_.clock && (seat.duty == Duty::place || seat.duty == Duty::shoot)) {
    tell(to, Clock{of, seconds_until(seat.due, now)});
  }
}

Room::Duty Room::duty_of(Side side) const {
  if (!duel_ || seats_[side].left) return Duty::none;
  switch (duel_->phase()) {
    case Duel::Phase::placing: return duel_->awaits_choice_of(side) ? Duty::place : Duty::none;
    case Duel::Phase::battle:
      if (duel_->is_owed_by(side)) return Duty::answer;
      return duel_->awaits_choice_of(side) ? Duty::shoot : Duty::none;
    case Duel::Phase::revealing: return duel_->is_owed_by(side) ? Duty::reveal : Duty::none;
    case Duel::Phase::finished: break;
  }
  return seats_[side.other()].left ? Duty::leave : Duty::none;
}

/// Only a new duty restarts a player's time, so that chat and refused moves cannot buy any.
void Room::assign_duties(Time now) {
  for (const Side side : kSides) {
    Seat& seat = seats_[side];
    const Duty duty = duty_of(side);
    if (std::exchange(seat.duty, duty) == duty) continue;
    seat.duty_since = now;
    seat.excuse = terms_.grace;
    seat.due = Time::max();
    if (duty >= Duty::answer) {
      seat.due = now + kPatience;
    } else if (duty != Duty::none && terms_.clock) {
      seat.due = now + *terms_.clock + (duty == Duty::place ? kPlacingTime : Seconds(0));
      for (const Side to : kSides) tell_clock(to, side, now);
    }
  }
}

Time Room::end_of_grace(const Seat& seat) const {
  if (!seat.away_since) return Time::max();
  return *seat.away_since + (duel_ ? terms_.grace : std::max(terms_.grace, kInvitingTime));
}

Time Room::end_of_duty(const Seat& seat) {
  return seat.away_since && seat.due != Time::max() ? seat.due + seat.excuse : seat.due;
}

}  // namespace seabattle::net
