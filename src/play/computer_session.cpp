#include "play/computer_session.h"

#include "engine/general/counting/counter.h"

namespace seabattle::play {

ComputerSession::ComputerSession(const saves::SavedGame& game, const std::string& name,
                                 std::chrono::milliseconds pace, EngineQueue& engine,
                                 Listener listener)
    : Session(engine, std::move(listener)),
      level_(game.level),
      pace_(pace),
      room_(name, {.rules = game.rules}, net::kStandstill),
      engine_(engine) {
  room_.set_date(game.date.empty() ? date_now() : game.date);
  room_.attach({.seat = net::kHost}, 0, net::kStandstill);
  net::ComputerSeat::enter(room_, std::string(kLevelNames[level_]), net::kStandstill);
  exchange();
  replay(game);
  restore(net::kHost, game.progress);
  if (game.hinted) mark_as_hinted();
}

void ComputerSession::set_learning(const saves::Learning& learning) {
  learning_ = learning;
  const bool has_begun = studied_for_.has_value();
  if (has_begun) study();
}

std::vector<Record> ComputerSession::apply(const Action& action) {
  action(player_);
  room_.set_date(date_now());
  exchange();
  room_.take_games();
  return player_.take_games();
}

void ComputerSession::settled() {
  if (studied_for_ != player_.games_begun()) study();
  think();
  save(unfinished_game());
}

void ComputerSession::exchange() {
  while (true) {
    for (const net::Act& act : player_.take_mail())
      room_.receive(net::kHost, act, net::kStandstill);
    const std::vector<net::ServerMessage> messages = computer_.exchange(room_, net::kStandstill);
    if (messages.empty()) return;
    for (const net::ServerMessage& message : messages) player_.receive(message);
  }
}

void ComputerSession::replay(const saves::SavedGame& saved) {
  if (!saved.enemy_fleet) return;
  player_.place(*general::Fleet::from_ships(saved.rules, saved.progress.ships));
  computer_.choose(*saved.enemy_fleet);
  exchange();
  for (std::span<const general::Cell> rest = saved.shots; !rest.empty();) {
    const std::span<const general::Cell> due = rest.first(player_.duel()->game().shots_due());
    rest = rest.subspan(due.size());
    if (player_.stage() == Stage::my_turn) {
      player_.fire(due);
    } else {
      computer_.choose(std::vector(due.begin(), due.end()));
    }
    exchange();
  }
}

/// The queue keeps its order, so the expert's next fleet or shot need not wait for the reply.
void ComputerSession::study() {
  studied_for_ = player_.games_begun();
  if (level_ != Level::expert || !general::has_classic_fleet(rules())) return;
  const StudyQuery query{.learns = learning_.is_on,
                         .player = ShortText(player_.duel()->record().players[net::kHost]),
                         .since = ShortText(learning_.since)};
  engine_.ask(query, [this, learns = query.learns](int games) {
    games_studied_ = learns ? std::optional(games) : std::nullopt;
    publish();
  });
}

void ComputerSession::think() {
  if (!computer_.begin_thinking()) return;
  const auto play = [this](const net::Choice& choice) {
    computer_.choose(choice);
    publish();
  };
  if (computer_.player().stage() == Stage::placing) {
    engine_.ask(FleetQuery{level_, rules()}, play);
  } else {
    const general::Game& game = player_.duel()->game();
    const auto fire = [play](const Salvo& salvo) { play(salvo.cells()); };
    engine_.ask(ShotQuery{level_, game.view(net::kGuest), game.shots_due()}, fire, pace_);
  }
}

std::string ComputerSession::unfinished_game() const {
  if (player_.over() || draft().placed().empty()) return {};
  const Record& record = player_.duel()->record();
  saves::SavedGame saved{.level = level_,
                         .date = record.date,
                         .progress = progress(net::kHost),
                         .hinted = was_hinted(),
                         .rules = rules()};
  if (in_battle()) saved.enemy_fleet = computer_.player().fleet();
  for (const general::Shot& shot : record.game.shots()) saved.shots.push_back(shot.cell);
  return saves::to_text(saved);
}

}  // namespace seabattle::play
