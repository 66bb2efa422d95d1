#include "gui/play/session.h"

#include "engine/engine.h"
#include "engine/placement.h"

namespace seabattle::gui {

Session::Session() { connect(&heat_map_, &HeatMap::ready, this, &Session::changed); }

Record Session::record() const {
  Record record = player_.record();
  record.keeper = player_.seat();
  return record;
}

std::optional<Heat> Session::hint() {
  if (!hint_is_on_ || !in_battle()) return std::nullopt;
  return heat_map_.of(player_.duel()->game().view(player_.seat()));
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
  edit([this](FleetDraft& draft) {
    const bool rearranging = draft.in_hand() && draft.was_whole();
    draft.set_down();
    if (draft.fleet() && !rearranging) player_.place(*draft.fleet());
  });
}

void Session::fire(Cell cell) {
  if (stage() != Stage::my_turn) return;
  // The rules allow a shot beside a sunk ship, but nobody means one.
  if (player_.duel()->game().view(player_.seat()).open().contains(cell)) player_.fire(cell);
  publish();
}

void Session::toggle_note(Cell cell) {
  if (!in_battle() || !player_.duel()->game().view(player_.seat()).open().contains(cell)) return;
  notes_.contains(cell) ? notes_.erase(cell) : notes_.insert(cell);
  publish();
}

void Session::resign() {
  // An audit would have to wait for whoever is away.
  const std::optional<Countdown> wait = countdown();
  wait && wait->kind <= Countdown::Kind::their_return ? player_.leave()
                                                      : player_.forfeit(Reason::resigned);
  publish();
}

void Session::ask_rematch() {
  player_.ask_rematch();
  publish();
}

void Session::say(const QString& text) {
  player_.say(text.toStdString());
  publish();
}

void Session::take_in(const net::ServerMessage& message) {
  const bool was_over = stage() == Stage::finished;
  player_.receive(message);
  if (!was_over || stage() != Stage::placing) return;
  draft_ = {};
  notes_ = {};
  shots_told_ = 0;
  hint_is_on_ = false;
}

void Session::publish() {
  exchange();
  if (const std::optional<net::Duel>& duel = player_.duel()) {
    const std::vector<Shot>& shots = duel->game().shots();
    if (std::exchange(shots_told_, shots.size()) < shots.size()) {
      Q_EMIT shot_answered(shots.back().answer);
    }
  }
  if (std::exchange(lines_told_, player_.lines_said()) < player_.lines_said() &&
      player_.chat().back().by != player_.seat()) {
    Q_EMIT spoken_to();
  }
  for (Record& game : player_.take_games()) {
    if (game.game.shots().empty()) continue;
    if (game.winner) ++score_[*game.winner];
    game.keeper = player_.seat();
    Q_EMIT game_ended(game);
  }
  // The solver's first use is slow for want of memory, and the player has time now.
  if (!is_networked() && stage() == Stage::placing) heat_map_.of({});
  settled();
  Q_EMIT changed();
}

void Session::restore(std::span<const Ship> ships, CellSet notes, const PerSide<int>& score) {
  draft_.replace(ships);
  notes_ = notes;
  score_ = score;
}

}  // namespace seabattle::gui
