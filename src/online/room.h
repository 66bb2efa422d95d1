#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "online/duel.h"
#include "online/duty_clock.h"
#include "online/rate_limiter.h"

namespace seabattle::net {

/// The time for a room on one device, in which nothing ever expires.
inline constexpr Time kStandstill;

/// Two seats and the games between them. It puts the players' acts in order, times them, and keeps
/// what an absent one has missed. It does no I/O, is told the time, and learns no fleet before the
/// end.
class Room {
 public:
  /// How long an answer, a reveal or the last leave may take. Clients send them by themselves.
  static constexpr Seconds kPatience{20};
  static constexpr Seconds kPlacingTime{120};

  /// A classic game is at most 403 pieces of news. No game gets far while a player is away.
  static constexpr std::size_t kMostNews = 1024;
  static constexpr int kMostUnreadChat = 50;

  struct Options {
    std::optional<Seconds> clock;
    Seconds grace = kGrace;
    RuleSet rules;  ///< Of all its games. They must be playable.
    Side first = kHost;
    bool alternates = false;  ///< Each rematch is opened by the other player.
  };

  /// What a room's news does not tell of it.
  struct Marks {
    PerSide<bool> left;
    PerSide<bool> expired;
    PerSide<bool> wants_rematch;
    bool reported = false;
    bool both_vanished = false;

    friend bool operator==(const Marks&, const Marks&) = default;
  };

  struct Saved {
    Options options;
    PerSide<std::string> names;
    Marks marks;
    PerSide<std::int64_t> heard;
    std::int64_t forgotten = 0;
    /// In order: all after `forgotten`, and before that at least the present game's start and
    /// moves.
    std::vector<News> news;
  };

  struct Mail {
    Side to;
    ServerMessage message;
  };

  /// A seat's player is away until `attach`.
  Room(const std::string& host, Options options, Time now);

  /// Both players are away, and all their times start afresh. Nothing if the parts do not fit.
  static std::optional<Room> restore(const Saved& saved, Time now);

  // Of any game that starts from now on.
  void set_date(const std::string& date) { date_ = date; }
  void set_billing(const Billing& billing) { billing_ = billing; }

  /// Starts the first game. There must be no guest yet.
  void seat_guest(const std::string& name, Time now);

  /// The player is about to `attach` for the first time, so the other need not hear of an absence.
  void expect(Side side) { seats_[side].away_since.reset(); }

  /// Whether a client that has seen that much news can go on from there.
  bool can_resume(Side side, std::int64_t seen) const;

  /// The player has a new connection. `welcome` lacks only what the room knows.
  void attach(Welcome welcome, std::int64_t seen, Time now);
  void detach(Side side, Time now);

  void acknowledge(Side side, std::int64_t seen);
  /// The player has answered every ping, so nothing that it sent before the last is on its way.
  void note_caught_up(Side side, Time now);
  void receive(Side from, const Act& act, Time now);

  /// Takes the seat away for good.
  void evict(Side side, Time now);

  /// After a time in which the server could not let anybody play.
  void restart_clocks(Time now);

  /// When `expire` should next be called.
  Time deadline() const;
  void expire(Time now);

  /// What is to be sent, and the games that have ended, since the last call.
  std::vector<Mail> take_mail();
  std::vector<Record> take_games();

  const Options& options() const { return options_; }
  const std::optional<Duel>& duel() const { return duel_; }
  const std::string& name(Side side) const { return seats_[side].name; }
  std::int64_t heard(Side side) const { return seats_[side].heard; }
  /// Whether the player lost the seat by staying away, and with it any game.
  bool has_expired(Side side) const;
  /// Whether the last game has no winner because neither player came back.
  bool both_vanished() const { return both_vanished_; }
  bool has_left(Side side) const { return seats_[side].left; }
  Marks marks() const;
  const std::optional<Billing>& billing() const { return billing_; }

  /// The news that began the present game. There must be one.
  const Start& start() const { return start_; }
  /// Its number, or 0 before the first game.
  std::int64_t started() const { return started_; }
  std::int64_t published() const { return published_; }
  /// Both players have seen the news up to this number.
  std::int64_t forgotten() const { return published_ - std::ssize(news_); }
  /// None of it may be forgotten.
  std::span<const News> news_after(std::int64_t number) const {
    return std::span(news_).last(published_ - number);
  }

 private:
  struct Seat {
    std::string name;
    std::optional<Time> away_since;
    Time last_heard;
    bool was_announced_away = false;
    bool left = false;
    bool expired = false;  ///< It left by staying away.
    bool wants_rematch = false;
    std::int64_t heard = 0;
    std::int64_t seen = 0;
    RateLimiter<10, 1000> chat;
    DutyClock clock;

    bool is_here() const { return !away_since && !left; }
    Time end_of_duty() const { return clock.end(away_since); }
  };

  Result<Done> perform(Side by, const Move& move, Time now);
  Result<Done> perform(Side by, const Chat& chat, Time now);
  Result<Done> perform(Side by, Rematch rematch, Time now);
  Result<Done> perform(Side by, Leave leave, Time now);

  bool replay(const News& news, std::int64_t last_shot);
  void start_game();
  void report_game();
  void release_kept_loser(Time now);
  void publish(News::Item item);
  void tell(Side side, ServerMessage message);
  void tell_presence(Side of, Time now);
  void tell_clock(Side to, Side of, Time now);

  Duty duty_of(Side side) const;
  Time due_time(Duty duty, Time now) const;
  void assign_duties(Time now);
  void enforce_duty(Side side, Time now);
  void vacate(Side side, Time now);
  void time_out(Side side, Time now);
  Time end_of_grace(const Seat& seat) const;

  Options options_;
  PerSide<Seat> seats_;
  std::string date_;
  std::optional<Billing> billing_;
  Start start_;
  std::int64_t started_ = 0;
  std::optional<Duel> duel_;
  bool reported_ = false;
  bool both_vanished_ = false;
  std::vector<News> news_;  ///< What one of the players may not have seen.
  std::int64_t published_ = 0;
  std::vector<Mail> mail_;
  std::vector<Record> games_;
};

/// A player's name as the others will see it.
std::string shown_name(std::string_view given, Side seat);

}  // namespace seabattle::net
