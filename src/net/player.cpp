#include "net/player.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/text.h"
#include "net/commitment.h"

namespace seabattle::net {

using Phase = Duel::Phase;

Player::Player(const std::string& name, const std::string& code) {
  mail_.emplace_back(
      Hello{.name = encode_utf8(decode_utf8(name).substr(0, kLongestName)), .code = code});
}

void Player::receive(const ServerMessage& message) {
  if (over()) return;
  if (!std::visit([this](const auto& content) { return handle(content); }, message)) {
    lose_connection();
  }
}

void Player::lose_connection() {
  if (!std::exchange(connected_, false) || !duel_) return;
  // What this player has sent stands, whether or not the room lived to confirm it.
  for (const Move& move : std::exchange(unconfirmed_, {}))
    std::ignore = duel_->apply({seat(), move});
  duel_->abandon(seat());
}

void Player::place(const Fleet& fleet) {
  if (stage() != Stage::placing) return;
  fleet_ = fleet;
  secret_ = fresh_secret();
  send(Commit{commitment(secret_, fleet.digits())});
}

bool Player::fire(Cell cell) {
  if (stage() != Stage::my_turn || duel_->game().repeats(cell)) return false;
  send(Fire{cell});
  return true;
}

void Player::forfeit(Reason reason) {
  if (!duel_ || over() || stage() == Stage::auditing) return;
  leaving_ = true;
  send(Forfeit{reason});
  // At once, so that the window can close without waiting for the room.
  if (duel_->phase() == Phase::battle) reveal();
}

std::vector<ClientMessage> Player::take_mail() { return std::exchange(mail_, {}); }

Player::Stage Player::stage() const {
  if (!duel_) {
    if (!connected_) return Stage::turned_away;
    return seat_ ? Stage::awaiting_opponent : Stage::joining;
  }
  if (duel_->phase() == Phase::finished) return Stage::finished;
  if (leaving_) return Stage::auditing;
  if (duel_->phase() == Phase::placing) return fleet_ ? Stage::awaiting_fleet : Stage::placing;
  if (duel_->game().turn() != seat()) return Stage::their_turn;
  return duel_->shot_in_flight() || !unconfirmed_.empty() ? Stage::shot_in_flight : Stage::my_turn;
}

Record Player::record() const {
  Record record = duel_.value().record();
  record.fleets[seat()] = fleet_;
  record.date = date_;
  return record;
}

bool Player::handle(const Welcome& welcome) {
  return !std::exchange(seat_, seat_.value_or(welcome.seat));
}

bool Player::handle(const Start& start) {
  if (!seat_ || duel_) return false;
  duel_.emplace(start);
  date_ = date_now();
  return true;
}

bool Player::handle(const Event& event) {
  if (!duel_ || (event.by == seat() && !confirm(event.move)) || duel_->apply(event)) return false;
  if (duel_->phase() == Phase::revealing) {
    reveal();
  } else if (!leaving_ && duel_->is_owed_by(seat())) {
    answer_shot();
  }
  return true;
}

bool Player::handle(const Refusal& refusal) {
  // An honest move is refused only when it has crossed the other's forfeit on the way.
  if (refusal.kind == Refusal::Kind::bad_move) return true;
  refusal_ = refusal;
  return false;
}

/// Whether the room may ascribe that move to this player.
bool Player::confirm(const Move& move) {
  const auto sent = std::ranges::find(unconfirmed_, move);
  if (sent != unconfirmed_.end()) {
    unconfirmed_.erase(unconfirmed_.begin(), sent + 1);
    return true;
  }
  // The room holds the clock, so its word on an overdue answer has to be taken, and no other.
  if (move == Move(Forfeit{Reason::timeout}))
    return duel_->phase() == Phase::battle && duel_->is_owed_by(seat());
  const Record& so_far = duel_->record();
  return move == Move(Forfeit{Reason::disconnected}) && so_far.reason == Reason::timeout &&
         so_far.winner != seat();
}

void Player::answer_shot() {
  const CellSet earlier = duel_->game().view(seat().other()).fired();
  send(Reply{fleet_.value().answer(duel_->shot_in_flight().value(), earlier)});
}

void Player::reveal() {
  leaving_ = true;
  if (!std::exchange(revealed_, true)) send(Reveal{secret_, fleet_.value().digits()});
}

void Player::send(const Move& move) {
  unconfirmed_.push_back(move);
  mail_.emplace_back(move);
}

}  // namespace seabattle::net
