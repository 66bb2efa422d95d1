#include "online/room.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/bidi.h"
#include "base/phrase.h"
#include "base/text.h"

namespace seabattle::net {
namespace {

Seconds seconds_until(Time then, Time now) {
  return std::max(std::chrono::ceil<Seconds>(then - now), Seconds(0));
}

bool is_shot(const News& news) {
  const Move* const move = move_in(news);
  return move != nullptr &&
         (std::holds_alternative<Fire>(*move) || std::holds_alternative<Salvo>(*move));
}

}  // namespace

std::string shown_name(std::string_view given, Side seat) {
  const std::string name(trimmed(without_direction_marks(given)));
  if (name.empty()) return seat == kHost ? "host" : "guest";
  return printable(name, kLongestName);
}

Room::Room(const std::string& host, Options options, Time now) : options_(options) {
  seats_[kHost].name = shown_name(host, kHost);
  seats_[kHost].away_since = now;
}

std::optional<Room> Room::restore(const Saved& saved, Time now) {
  Room room(saved.names[kHost], saved.options, now);
  room.published_ = saved.forgotten;
  std::int64_t last_shot = 0;
  for (const News& news : saved.news) {
    if (std::holds_alternative<Start>(news.item)) room.started_ = news.number;
    if (is_shot(news)) last_shot = news.number;
  }
  for (const News& news : saved.news) {
    if (!room.replay(news, last_shot)) return std::nullopt;
  }
  if (!room.duel_ && (room.published_ > 0 || saved.marks.reported)) return std::nullopt;

  room.reported_ = saved.marks.reported;
  room.both_vanished_ = saved.marks.both_vanished;
  for (const Side side : kSides) {
    Seat& seat = room.seats_[side];
    seat.name = saved.names[side];
    seat.left = saved.marks.left[side];
    seat.expired = saved.marks.expired[side];
    seat.wants_rematch = saved.marks.wants_rematch[side];
    seat.heard = saved.heard[side];
    seat.seen = saved.forgotten;
    const bool has_player = !seat.left && (side == kHost || room.duel_);
    seat.away_since = has_player ? std::optional(now) : std::nullopt;
  }
  room.assign_duties(now);
  return room;
}

/// Gives whether that news can follow the last.
bool Room::replay(const News& news, std::int64_t last_shot) {
  if (news.number > forgotten()) {
    if (news.number != ++published_) return false;
    news_.push_back(news);
  }
  if (started_ == 0 || news.number < started_) return true;
  if (const Start* const start = std::get_if<Start>(&news.item)) {
    start_ = *start;
    billing_ = start->billing;
    duel_.emplace(*start);
    return start->rules == options_.rules;
  }
  const Move* const move = move_in(news);
  if (move == nullptr) return true;
  if (!duel_) return false;
  const Side by = std::get<Event>(news.item).by;
  const bool battle_went_on = news.number < last_shot;
  return static_cast<bool>(battle_went_on ? duel_->reapply(by, *move) : duel_->apply(by, *move));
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
  seat.clock.give_back_lost_time(seat.away_since, seat.last_heard, now);
  const bool was_away = seat.away_since && seat.was_announced_away;
  seat.away_since.reset();
  seat.last_heard = now;

  welcome.heard = seat.heard;
  welcome.grace = options_.grace;
  welcome.rules = options_.rules;
  tell(side, std::move(welcome));
  for (const News& news : news_) {
    if (news.number > seen) tell(side, news);
  }
  if (!duel_) return;
  if (was_away) tell_presence(side, now);
  // The word that the other is back may have been lost with this player's last connection.
  const Seat& other = seats_[side.other()];
  if (other.away_since || (other.was_announced_away && !other.left))
    tell_presence(side.other(), now);
  tell_clock(side, side.other(), now);
  for (const Side to : kSides) tell_clock(to, side, now);
  report_game();
}

void Room::detach(Side side, Time now) {
  if (!seats_[side].is_here()) return;
  seats_[side].away_since = now;
  if (duel_) tell_presence(side, now);
  report_game();
  release_kept_loser(now);
}

void Room::acknowledge(Side side, std::int64_t seen) {
  seats_[side].seen = std::clamp(seen, seats_[side].seen, published_);
  const std::int64_t by_both = std::min(seats_[kHost].seen, seats_[kGuest].seen);
  std::erase_if(news_, [by_both](const News& news) { return news.number <= by_both; });
  // Bots play a whole game between two pings, and their room would keep space for it.
  constexpr std::size_t kSpareNews = 32;
  if (news_.capacity() > (2 * news_.size()) + kSpareNews) news_.shrink_to_fit();
}

void Room::note_caught_up(Side side, Time now) {
  seats_[side].last_heard = now;
  if (seats_[side].clock.was_pinged()) time_out(side, now);
}

void Room::receive(Side from, const Act& act, Time now) {
  Seat& seat = seats_[from];
  if (seat.left) return;
  ++seat.heard;
  seat.last_heard = now;
  const auto perform_act = [&](const auto& kind) { return perform(from, kind, now); };
  const bool possible = duel_ || std::holds_alternative<Leave>(act);
  const Result<Done> outcome =
      possible ? std::visit(perform_act, act) : problem("the game has not started");
  if (!outcome) tell(from, Refusal{Refusal::Kind::bad_move, outcome.error().text});
  release_kept_loser(now);
  assign_duties(now);
}

void Room::evict(Side side, Time now) {
  if (seats_[side].left) return;
  // A client of the first release takes a missing reveal for cheating, even after it has resigned.
  const bool withholds = duel_ && duel_->has_conceded(side.other()) && duel_->is_owed_by(side);
  if (withholds) vacate(side.other(), now);
  vacate(side, now);
}

void Room::vacate(Side side, Time now) {
  Seat& seat = seats_[side];
  if (seat.left) return;
  seat.left = true;
  seat.expired = seat.away_since.has_value();
  seat.away_since.reset();
  if (duel_) {
    std::ignore = perform(side, Move(Forfeit{Reason::disconnected}), now);
    publish(Event{side, Leave{}});
  } else {
    seats_[side.other()].left = true;
  }
  report_game();
  assign_duties(now);
}

bool Room::has_expired(Side side) const {
  if (!seats_[side].expired || both_vanished_) return false;
  return !duel_ || duel_->record().winner == side.other();
}

Room::Marks Room::marks() const {
  Marks marks{.reported = reported_, .both_vanished = both_vanished_};
  for (const Side side : kSides) {
    marks.left[side] = seats_[side].left;
    marks.expired[side] = seats_[side].expired;
    marks.wants_rematch[side] = seats_[side].wants_rematch;
  }
  return marks;
}

void Room::restart_clocks(Time now) {
  for (Seat& seat : seats_) {
    if (seat.away_since) seat.away_since = now;
    seat.clock = {};
  }
  assign_duties(now);
}

Time Room::deadline() const {
  Time next = Time::max();
  for (const Seat& seat : seats_) next = std::min({next, end_of_grace(seat), seat.end_of_duty()});
  return next;
}

void Room::expire(Time now) {
  for (const Side side : kSides) {
    if (end_of_grace(seats_[side]) <= now) {
      evict(side, now);
    } else if (seats_[side].end_of_duty() <= now) {
      enforce_duty(side, now);
    }
  }
}

std::vector<Room::Mail> Room::take_mail() { return std::exchange(mail_, {}); }
std::vector<Record> Room::take_games() { return std::exchange(games_, {}); }

Result<Done> Room::perform(Side by, const Move& move, Time /*now*/) {
  const auto progress = [this] {
    return std::tuple(duel_->phase(), duel_->is_owed_by(kHost), duel_->is_owed_by(kGuest));
  };
  const auto before = progress();
  Result<Done> outcome = duel_->apply(by, move);
  if (!outcome) return outcome;
  // Forfeits after the end change nothing, and must not let a player flood the other.
  if (std::holds_alternative<Forfeit>(move) && progress() == before) return Done{};
  publish(Event{by, move});
  report_game();
  return Done{};
}

Result<Done> Room::perform(Side by, const Chat& chat, Time now) {
  if (decode_utf8(chat.text).size() > kLongestChat) {
    return problem("a chat line may have %n character(s)", kLongestChat);
  }
  const std::string line(trimmed(without_direction_marks(chat.text)));
  if (line.empty()) return problem("the chat line is empty");
  const auto unread = std::ranges::count_if(news_, [](const News& news) {
    const Event* event = std::get_if<Event>(&news.item);
    return event != nullptr && std::holds_alternative<Chat>(event->act);
  });
  RateLimiter<10, 1000>& limiter = seats_[by].chat;
  if (unread >= kMostUnreadChat || limiter.is_spent(now)) return problem("too many chat lines");
  limiter.take(now);
  publish(Event{by, Chat{printable(line, kLongestChat)}});
  return Done{};
}

Result<Done> Room::perform(Side by, Rematch rematch, Time /*now*/) {
  if (duel_->phase() != Duel::Phase::finished || seats_[by.other()].left ||
      seats_[by].wants_rematch) {
    return problem("it is not the time to ask for a rematch");
  }
  seats_[by].wants_rematch = true;
  publish(Event{by, rematch});
  if (seats_[by.other()].wants_rematch) start_game();
  return Done{};
}

Result<Done> Room::perform(Side by, Leave /*leave*/, Time now) {
  evict(by, now);
  return Done{};
}

void Room::start_game() {
  const Side first = duel_ && options_.alternates ? start_.first.other() : options_.first;
  start_ = {{name(kHost), name(kGuest)}, first, date_, options_.clock, options_.rules, billing_};
  duel_.emplace(start_);
  reported_ = false;
  for (Seat& seat : seats_) seat.wants_rematch = false;
  publish(start_);
  started_ = published_;
}

/// Gives out the game's record once, as soon as its verdict is sure.
void Room::report_game() {
  if (!duel_ || reported_) return;
  const std::optional<Side> winner = duel_->record().winner;
  const bool winner_is_away = winner && seats_[*winner].away_since;
  if (duel_->phase() != Duel::Phase::finished) {
    if (!winner_is_away) return;
    const Side loser = winner->other();
    if (!duel_->has_conceded(loser) || duel_->is_owed_by(loser)) return;
    // The duel itself stays open, since a winner who returns will still reveal.
    Duel ended = *duel_;
    ended.abandon(loser, std::nullopt);
    games_.push_back(ended.record());
    reported_ = true;
    return;
  }

  Record record = duel_->record();
  // Before the battle no reveal shows that the one who stayed is still there.
  const bool battle_began = duel_->has_committed(kHost) && duel_->has_committed(kGuest);
  if (!battle_began && record.reason == Reason::disconnected) {
    if (winner_is_away) return;
    if (seats_[*winner].expired) record.winner.reset();
  }
  both_vanished_ = !record.winner && record.reason == Reason::disconnected;
  games_.push_back(std::move(record));
  reported_ = true;
}

/// Once the game is on record, its loser need not wait for the absent winner's reveal.
void Room::release_kept_loser(Time now) {
  if (!reported_ || duel_->phase() == Duel::Phase::finished) return;
  vacate(duel_->record().winner->other(), now);
}

void Room::publish(News::Item item) {
  if (news_.size() == kMostNews) news_.erase(news_.begin());
  news_.push_back({++published_, std::move(item)});
  for (const Side side : kSides) tell(side, news_.back());
}

void Room::tell(Side side, ServerMessage message) {
  if (seats_[side].is_here()) mail_.push_back({side, std::move(message)});
}

void Room::tell_presence(Side of, Time now) {
  Seat& seat = seats_[of];
  seat.was_announced_away = true;
  tell(of.other(), seat.away_since ? Presence{seconds_until(end_of_grace(seat), now)} : Presence{});
}

void Room::tell_clock(Side to, Side of, Time now) {
  const DutyClock& clock = seats_[of].clock;
  if (options_.clock && (clock.duty() == Duty::place || clock.duty() == Duty::shoot)) {
    tell(to, Clock{of, seconds_until(clock.due(), now)});
  }
}

Duty Room::duty_of(Side side) const {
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

Time Room::due_time(Duty duty, Time now) const {
  if (duty >= Duty::answer) return now + kPatience;
  if (duty == Duty::none || !options_.clock) return Time::max();
  return now + *options_.clock + (duty == Duty::place ? kPlacingTime : Seconds(0));
}

/// Only a new duty restarts a player's time, so that chat and refused moves cannot buy any.
void Room::assign_duties(Time now) {
  for (const Side side : kSides) {
    const Duty duty = duty_of(side);
    if (seats_[side].clock.duty() == duty) continue;
    seats_[side].clock = {duty, now, due_time(duty, now), options_.grace};
    for (const Side to : kSides) tell_clock(to, side, now);
  }
}

void Room::enforce_duty(Side side, Time now) {
  Seat& seat = seats_[side];
  if (seat.clock.duty() >= Duty::reveal || seat.away_since) {
    evict(side, now);
  } else if (seat.clock.duty() == Duty::answer || seat.clock.was_pinged()) {
    time_out(side, now);
  } else {
    // A shot may have been fired in time, into a connection that is dead but not yet known to be.
    seat.clock.note_ping();
    tell(side, Ping{seat.heard});
  }
}

void Room::time_out(Side side, Time now) {
  std::ignore = perform(side, Move(Forfeit{Reason::timeout}), now);
  assign_duties(now);
}

Time Room::end_of_grace(const Seat& seat) const {
  if (!seat.away_since) return Time::max();
  return *seat.away_since + (duel_ ? options_.grace : std::max(options_.grace, kInvitingTime));
}

}  // namespace seabattle::net
