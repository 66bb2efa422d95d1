#include "play/shared_session.h"

namespace seabattle::play {

SharedSession::SharedSession(const saves::SavedSharedGame& game, EngineQueue& engine,
                             Listener listener)
    : Session(engine, std::move(listener)),
      room_(game.players[net::kHost], {.rules = game.rules}, net::kStandstill),
      unclaimed_(!game.progress[net::kHost].ships.empty()) {
  room_.set_date(game.date.empty() ? date_now() : game.date);
  room_.seat_guest(game.players[net::kGuest], net::kStandstill);
  for (const Side side : kSides) room_.attach({.seat = side}, 0, net::kStandstill);
  exchange();
  replay(game);
  holder_ = player_to_act();
  for (const Side side : kSides) restore(side, game.progress[side]);
}

Session::Stage SharedSession::stage() const {
  if (!next_player()) return player().stage();
  const bool placing = player().duel()->phase() == net::Duel::Phase::placing;
  return placing ? Stage::awaiting_fleet : Stage::their_turn;
}

std::optional<Side> SharedSession::next_player() const {
  if (player().over() || (!unclaimed_ && holder_ == player_to_act())) return std::nullopt;
  return player_to_act();
}

void SharedSession::take_device() {
  holder_ = next_player().value_or(holder_);
  unclaimed_ = false;
  publish();
}

std::vector<Record> SharedSession::apply(const Action& action) {
  action(players_[holder_]);
  if (player().wants_rematch(holder_)) {
    players_[holder_.other()].ask_rematch();
    holder_ = net::kHost;
  }
  room_.set_date(date_now());
  exchange();
  for (net::Player& each : players_) each.take_games();
  return room_.take_games();
}

Side SharedSession::player_to_act() const {
  return room_.duel()->awaits_choice_of(net::kHost) ? net::kHost : net::kGuest;
}

void SharedSession::exchange() {
  while (true) {
    for (const Side side : kSides) {
      for (const net::Act& act : players_[side].take_mail()) {
        room_.receive(side, act, net::kStandstill);
      }
    }
    const std::vector<net::Room::Mail> mail = room_.take_mail();
    if (mail.empty()) return;
    for (const auto& [to, message] : mail) players_[to].receive(message);
  }
}

void SharedSession::replay(const saves::SavedSharedGame& saved) {
  for (int index = 0; index < saved.fleets_ready; ++index) {
    const Side side(index);
    players_[side].place(*general::Fleet::from_ships(saved.rules, saved.progress[side].ships));
  }
  exchange();
  for (std::span<const general::Cell> rest = saved.shots; !rest.empty();) {
    const std::span<const general::Cell> due = rest.first(room_.duel()->game().shots_due());
    rest = rest.subspan(due.size());
    players_[player_to_act()].fire(due);
    exchange();
  }
}

std::string SharedSession::unfinished_game() const {
  if (player().over() || progress(net::kHost).ships.empty()) return {};
  const Record& record = room_.duel()->record();
  saves::SavedSharedGame saved{.players = record.players, .date = record.date, .rules = rules()};
  for (const Side side : kSides) {
    saved.progress[side] = progress(side);
    if (room_.duel()->has_committed(side)) ++saved.fleets_ready;
  }
  for (const general::Shot& shot : record.game.shots()) saved.shots.push_back(shot.cell);
  return saves::to_text(saved);
}

}  // namespace seabattle::play
