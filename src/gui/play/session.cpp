#include "gui/play/session.h"

#include "engine/engine.h"
#include "engine/placement.h"

namespace seabattle::gui {

Session::Session() { connect(&heat_map_, &HeatMap::ready, this, &Session::changed); }

Record Session::record() const { return as_kept(player().record()); }

bool Session::counts(const Record& game) const {
  // The server records a win while placing too. Against the window's computer it is a false start.
  return !game.game.shots().empty() || (is_networked() && game.winner);
}

std::optional<Heat> Session::hint() {
  if (!hint_is_on_ || !in_battle()) return std::nullopt;
  return heat_map_.of(player().duel()->game().view(player().seat()));
}

void Session::toggle_hint() {
  if (is_networked() || !in_battle()) return;
  hint_is_on_ = !hint_is_on_;
  Q_EMIT changed();
}

void Session::edit(const std::function<void(FleetDraft&)>& change) {
  if (stage() != Stage::placing) return;
  change(draft_);
  publish();
}

void Session::place_at_random() {
  Random random(fresh_seed());
  edit([&](FleetDraft& draft) { draft.replace(uniform_fleet(random).ships()); });
}

void Session::place_as_the_engine() {
  edit([](FleetDraft& draft) { draft.replace(Engine().place_fleet().ships()); });
}

void Session::confirm() {
  if (stage() != Stage::placing) return;
  const bool rearranging = draft_.in_hand() && draft_.was_whole();
  draft_.set_down();
  const std::optional<Fleet> fleet = rearranging ? std::nullopt : draft_.fleet();
  publish([&fleet](net::Player& own) {
    if (fleet) own.place(*fleet);
  });
}

void Session::fire(Cell cell) {
  if (stage() != Stage::my_turn) return;
  // The rules allow a shot beside a sunk ship, but nobody means one.
  if (!player().duel()->game().view(player().seat()).open().contains(cell)) return;
  publish([cell](net::Player& own) { own.fire(cell); });
}

void Session::toggle_note(Cell cell) {
  if (!in_battle() || !player().duel()->game().view(player().seat()).open().contains(cell)) return;
  if (notes_.contains(cell)) {
    notes_.erase(cell);
  } else {
    notes_.insert(cell);
  }
  publish();
}

void Session::resign() {
  // An audit would have to wait for the connection.
  const bool cut_off = countdown() && countdown()->kind == Countdown::Kind::own_return;
  publish([cut_off](net::Player& own) {
    own.forfeit(Reason::resigned);
    if (cut_off) own.leave();
  });
}

void Session::ask_rematch() { publish(&net::Player::ask_rematch); }

void Session::send_chat() {
  const std::string text = unsent_chat_.toStdString();
  unsent_chat_.clear();
  publish([&text](net::Player& own) { own.say(text); });
}

void Session::publish(const Action& action) {
  const std::vector<Record> ended = apply(action);
  begin_any_new_game();
  announce_news();
  for (const Record& game : ended) {
    if (!counts(game)) continue;
    if (game.winner) ++score_[*game.winner];
    Q_EMIT game_ended(as_kept(game));
  }
  // The solver's first use is slow for want of memory, and the player has time now.
  if (!is_networked() && stage() == Stage::placing) heat_map_.of({});
  settled();
  Q_EMIT changed();
}

saves::Progress Session::progress() const {
  saves::Progress progress{.score = score_, .notes = notes_};
  for (const Ship ship : draft_.placed()) progress.ships |= ship.cells();
  return progress;
}

void Session::restore(const saves::Progress& progress) {
  games_begun_ = player().games_begun();
  if (player().duel()) shots_told_ = player().duel()->game().shots().size();
  draft_.replace(*find_ships(progress.ships));
  notes_ = progress.notes;
  score_ = progress.score;
}

Record Session::as_kept(Record game) const {
  game.keeper = player().seat();
  game.remote_opponent = !is_against_computer();
  return game;
}

void Session::begin_any_new_game() {
  if (games_begun_ == player().games_begun()) return;
  games_begun_ = player().games_begun();
  draft_ = {};
  notes_ = {};
  shots_told_ = 0;
  hint_is_on_ = false;
}

void Session::announce_news() {
  if (!player().duel()) return;
  const std::vector<Shot>& shots = player().duel()->game().shots();
  const bool new_shot = shots_told_ < shots.size();
  const bool new_line = lines_told_ < player().lines_said();
  shots_told_ = shots.size();
  lines_told_ = player().lines_said();
  if (new_shot) Q_EMIT shot_answered(shots.back().answer);
  if (new_line && player().chat().back().by != player().seat()) Q_EMIT spoken_to();
}

}  // namespace seabattle::gui

#include "moc_session.cpp"
