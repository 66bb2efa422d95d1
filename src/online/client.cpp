#include "online/client.h"

#include <algorithm>
#include <utility>

#include "base/bidi.h"
#include "base/text.h"
#include "online/commitment.h"
#include "rules/general/packing.h"

namespace seabattle::net {
namespace {

constexpr std::chrono::milliseconds kShortestPause{25};
constexpr std::chrono::milliseconds kLongestPause{2000};

}  // namespace

Client::Client(Hello hello) : hello_(std::move(hello)) {
  hello_.name = first_characters(without_direction_marks(hello_.name), kLongestName);
  if (hello_.secret.empty()) hello_.secret = fresh_secret();
}

std::optional<Client::Saved> Client::save() const {
  std::optional<Player::Saved> player = player_.save();
  if (!player) return std::nullopt;
  Saved saved{hello_, heard_, unheard_, *std::move(player)};
  saved.unheard.insert(saved.unheard.end(), player_.mail().begin(), player_.mail().end());
  return saved;
}

std::optional<Client> Client::restore(const Saved& saved) {
  std::optional<Player> player = Player::restore(saved.player);
  if (!player || !is_hex256(saved.hello.secret)) return std::nullopt;
  if (saved.hello.seen.has_value() != player->welcome().has_value()) return std::nullopt;
  if (player->welcome() && player->rules() != saved.hello.rules) return std::nullopt;
  Client client(saved.hello);
  client.player_ = *std::move(player);
  client.returning_ = saved.hello.seen.has_value();
  client.heard_ = saved.heard;
  client.unheard_ = saved.unheard;
  return client;
}

void Client::admit(Admit answer) {
  if (is_welcomed()) mail_.emplace_back(answer);
}

void Client::hang_up() {
  collect_acts();
  if (!leaving_ || !hello_.seen) finish(End::closed);
}

void Client::connect() {
  if (end_) return;
  link_ = Link::greeting;
  mail_ = {hello_};
}

void Client::receive(std::string_view text, Time now) {
  if (!has_connection()) return;
  const Result<ServerMessage> message = decode_server_message(text, hello_.rules);
  const auto follow = [this, now](const auto& kind) { return handle(kind, now); };
  if (!message || !std::visit(follow, *message)) {
    finish(End::not_a_game);
    return;
  }
  const Refusal* const refusal = std::get_if<Refusal>(&*message);
  if (refusal != nullptr && is_passing(*refusal)) {
    retry(End::closed, now);
    return;
  }

  player_.receive(*message);
  collect_acts();
  if (refusal != nullptr && refusal->kind != Refusal::Kind::bad_move) {
    finish(End::closed);
  } else if (!player_.is_seated() && !leaving_) {
    finish(End::not_a_game);  // The player has caught the room in a lie.
  }
}

void Client::lose_connection(End how, Time now) {
  if (end_) return;
  // Before there is a seat, anything else means a wrong address.
  const bool worth_retrying =
      hello_.seen || expects_server_ || how == End::closed || how == End::unavailable;
  if (worth_retrying) {
    retry(how, now);
  } else {
    finish(how);
  }
}

std::vector<ClientMessage> Client::take_mail() {
  collect_acts();
  return std::exchange(mail_, {});
}

std::optional<Time> Client::next_attempt() const {
  if (link_ != Link::none) return std::nullopt;
  return next_attempt_;
}

std::optional<OpenInvitation> Client::offer() const {
  return player_.refusal() ? player_.refusal()->invitation : std::nullopt;
}

std::optional<Client::Countdown> Client::countdown() const {
  using Kind = Countdown::Kind;
  if (end_ || (player_.over() && !player_.has_company())) return std::nullopt;
  if (hello_.seen && give_up_at_) {
    if (seat_kept_until_) return Countdown{Kind::own_return, *seat_kept_until_};
    return Countdown{Kind::own_return, *give_up_at_, absence().has_value()};
  }
  if (their_return_) return Countdown{Kind::their_return, *their_return_};
  const Side seat = player_.seat();
  for (const Side side : {seat, seat.other()}) {
    if (!clocks_[side] || !player_.duel() || !player_.duel()->awaits_choice_of(side)) continue;
    return Countdown{side == seat ? Kind::own_clock : Kind::their_clock, *clocks_[side]};
  }
  return std::nullopt;
}

bool Client::handle(const Welcome& welcome, Time /*now*/) {
  collect_acts();
  if (is_welcomed() || welcome.rules != hello_.rules || !forget_heard(welcome.heard)) return false;
  link_ = Link::welcomed;
  returning_ = false;
  hello_.seen = hello_.seen.value_or(0);
  mail_.insert(mail_.end(), unheard_.begin(), unheard_.end());
  pause_ = {};
  give_up_at_.reset();
  their_return_.reset();  // The room says so again if the other is still away.
  return true;
}

bool Client::handle(const News& news, Time /*now*/) {
  if (!is_welcomed() || news.number != *hello_.seen + 1) return false;
  hello_.seen = news.number;
  return true;
}

bool Client::handle(Ping ping, Time /*now*/) {
  collect_acts();  // The room takes a pong to mean that no earlier shot is still on its way.
  mail_.emplace_back(Pong{hello_.seen.value_or(0)});
  if (!is_welcomed()) {  // It is knocking or seeking, and has been heard.
    pause_ = {};
    give_up_at_.reset();
    return true;
  }
  if (!forget_heard(ping.heard)) return false;
  const auto is_chat = [](const Act& act) { return std::holds_alternative<Chat>(act); };
  if (std::ranges::none_of(unheard_, is_chat)) player_.repeat_chat();
  return true;
}

bool Client::handle(Presence presence, Time now) {
  their_return_.reset();
  if (presence.awaited_for) their_return_ = now + *presence.awaited_for;
  return true;
}

bool Client::handle(Clock clock, Time now) {
  clocks_[clock.seat] = now + clock.left;
  return true;
}

bool Client::handle(const Seeking& /*seeking*/, Time /*now*/) {
  expect_server();
  pause_ = {};
  give_up_at_.reset();
  return hello_.pair && !is_welcomed();
}

bool Client::handle(const Refusal& refusal, Time /*now*/) const {
  // A player who is here cannot have stayed away.
  if (refusal.kind == Refusal::Kind::expired) return !is_welcomed();
  if (!refusal.invitation) return true;
  const RuleSet& offered = refusal.invitation->rules;
  if (hello_.seen || hello_.open || offered == hello_.rules) return false;
  return static_cast<bool>(general::pack(offered));
}

/// Whether the seat is still there to be taken on another connection.
bool Client::is_passing(const Refusal& refusal) const {
  // Only this client has the secret, so it was replaced by a late greeting of its own.
  if (refusal.kind == Refusal::Kind::replaced) return true;
  // One who has no seat yet loses nothing when the server restarts.
  if (refusal.kind == Refusal::Kind::stopping) return expects_server_ && !hello_.seen;
  return refusal.kind == Refusal::Kind::busy && (hello_.seen || expects_server_);
}

void Client::collect_acts() {
  for (Act& act : player_.take_mail()) {
    leaving_ = leaving_ || std::holds_alternative<Leave>(act);
    if (is_welcomed()) mail_.emplace_back(act);
    unheard_.push_back(std::move(act));
  }
}

/// Gives whether the server can have heard that many acts.
bool Client::forget_heard(std::int64_t heard) {
  const std::int64_t newly_heard = heard - heard_;
  if (newly_heard < 0 || newly_heard > std::ssize(unheard_)) return false;
  unheard_.erase(unheard_.begin(), unheard_.begin() + newly_heard);
  heard_ = heard;
  return true;
}

/// For as long as the room keeps the seat.
Seconds Client::patience() const {
  const std::optional<Welcome>& welcome = player_.welcome();
  if (!welcome) return expects_server_ ? kGrace : kSilence;
  const bool is_inviting = welcome->seat == kHost && !player_.duel();
  return is_inviting ? std::max(welcome->grace, kInvitingTime) : welcome->grace;
}

/// How long the seat is kept by a server that could also wait longer, across its own restart.
std::optional<Seconds> Client::absence() const {
  return player_.duel() && player_.welcome() ? player_.welcome()->absence : std::nullopt;
}

void Client::retry(End how, Time now) {
  link_ = Link::none;
  mail_.clear();
  if (!give_up_at_) {
    give_up_at_ = now + patience();
    if (const std::optional<Seconds> allowed = absence()) seat_kept_until_ = now + *allowed;
  }
  if (seat_kept_until_ && now >= *seat_kept_until_) seat_kept_until_.reset();
  if (now >= *give_up_at_) {
    finish(hello_.seen ? End::out_of_reach : how);
    return;
  }
  next_attempt_ = std::min(now + pause_, *give_up_at_);
  pause_ = std::clamp(pause_ * 3 / 2, kShortestPause, kLongestPause);
}

void Client::finish(End how) {
  if (end_) return;
  end_ = how;
  link_ = Link::ended;
  mail_.clear();
  player_.lose_server(how == End::out_of_reach);
}

}  // namespace seabattle::net
