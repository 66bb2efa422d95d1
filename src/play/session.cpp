#include "play/session.h"

#include <algorithm>

#include "engine/general/engine.h"
#include "play/shot_wording.h"

namespace seabattle::play {

Session::Session(EngineQueue& engine, Listener listener)
    : listener_(std::move(listener)), heat_map_(engine, listener_.on_change) {}

RuleSet Session::rules() const {
  return is_networked() ? client()->hello().rules : player().rules();
}

bool Session::counts(const Record& game) const {
  // A server records a win while placing too. On one device it is a false start.
  return !game.game.shots().empty() || (is_networked() && game.winner);
}

bool Session::is_against_computer() const {
  return is_networked() && client()->hello().open && !client()->hello().open->computer.empty();
}

std::optional<Session::Countdown> Session::countdown() const {
  return is_networked() ? client()->countdown() : std::nullopt;
}

std::optional<general::Odds> Session::hint() const {
  return hint_is_on_ && in_battle() ? heat_map_.of(known()) : std::nullopt;
}

void Session::toggle_hint() {
  if (!offers_hint()) return;
  hint_is_on_ = !hint_is_on_;
  hinted_ = true;
  publish();
}

void Session::edit(const std::function<void(general::FleetDraft&)>& change) {
  if (stage() != Stage::placing) return;
  change(sheets_[player().seat()].draft);
  publish();
}

void Session::place_at_random() {
  Random random(fresh_seed());
  edit([&](general::FleetDraft& draft) {
    draft.replace(general::uniform_fleet(draft.rules(), random).ships());
  });
}

void Session::place_as_the_engine() {
  edit([](general::FleetDraft& draft) {
    draft.replace(general::Engine().place_fleet(draft.rules()).ships());
  });
}

void Session::confirm() {
  if (stage() != Stage::placing) return;
  general::FleetDraft& draft = sheets_[player().seat()].draft;
  const bool rearranging = draft.in_hand() && draft.was_whole();
  draft.set_down();
  const std::optional<general::Fleet> fleet = rearranging ? std::nullopt : draft.fleet();
  publish([&fleet](net::Player& own) {
    if (fleet) own.place(*fleet);
  });
}

void Session::fire(general::Cell cell) {
  if (!can_fire(cell)) return;
  if (is_aiming()) {
    aim(cell);
  } else {
    publish([cell](net::Player& own) { own.fire(cell); });
  }
}

int Session::salvo_size() const {
  return std::min(player().duel()->game().shots_due(), known().open().size());
}

void Session::fire_salvo() {
  if (!can_fire_salvo()) return;
  std::vector<general::Cell> salvo = aimed();
  sheets_[player().seat()].aimed.clear();
  // The rules ask for every shot, even when only plain water is left for some.
  for (const general::Cell water : known().unfired() - known().open()) {
    if (std::ssize(salvo) < player().duel()->game().shots_due()) salvo.push_back(water);
  }
  publish([&salvo](net::Player& own) { own.fire(salvo); });
}

void Session::aim(general::Cell cell) {
  std::vector<general::Cell>& cells = sheets_[player().seat()].aimed;
  if (std::ranges::count(cells, cell) > 0) {
    std::erase(cells, cell);
  } else if (std::ssize(cells) < salvo_size()) {
    cells.push_back(cell);
  }
  publish();
}

void Session::toggle_note(general::Cell cell) {
  if (!in_battle() || next_player() || !known().open().contains(cell)) return;
  general::CellSet& notes = sheets_[player().seat()].notes;
  if (notes.contains(cell)) {
    notes.erase(cell);
  } else {
    notes.insert(cell);
  }
  publish();
}

void Session::resign() {
  if (next_player()) return;
  // An audit would have to wait for the connection.
  const bool cut_off = countdown() && countdown()->kind == Countdown::Kind::own_return;
  publish([cut_off](net::Player& own) {
    own.forfeit(Reason::resigned);
    if (cut_off) own.leave();
  });
}

void Session::ask_rematch() { publish(&net::Player::ask_rematch); }

bool Session::say(const std::string& text) {
  bool taken = false;
  publish([&](net::Player& own) { taken = own.say(text); });
  return taken;
}

void Session::close() {
  if (!is_networked()) return;
  // A game that may have ended long ago cannot be resigned.
  const bool returning = client()->is_returning();
  publish([returning](net::Player& own) {
    if (returning) own.lose_server(true);
    own.leave();
  });
}

void Session::publish(const Action& action) {
  const std::vector<Record> ended = apply(action);
  begin_any_new_game();
  if (!is_aiming()) sheets_[player().seat()].aimed.clear();
  sound_news();
  for (const Record& game : ended) report(game);
  // The empty board is the slowest to solve, and while placing the player has time.
  const bool hint_is_next = stage() == Stage::placing && is_against_computer() && !is_networked();
  if (hint_is_next || hint_is_on_) heat_map_.follow(known());
  settled();
  listener_.on_change();
}

void Session::save(const std::string& text) {
  if (saved_ == text) return;
  saved_ = text;
  listener_.on_save(text);
}

saves::Progress Session::progress(Side side) const {
  return {.score = score_, .ships = sheets_[side].draft.placed(), .notes = sheets_[side].notes};
}

void Session::restore(Side side, const saves::Progress& progress) {
  games_begun_ = player().games_begun();
  if (player().duel()) shots_told_ = player().duel()->game().shots().size();
  sheets_[side].draft = general::FleetDraft(rules());
  sheets_[side].draft.replace(progress.ships);
  sheets_[side].notes = progress.notes;
  score_ = progress.score;
}

Record Session::as_kept(Record game) const {
  if (is_shared()) return game;
  game.keeper = player().seat();
  game.remote_opponent = !is_against_computer();
  game.hinted = hinted_;
  return game;
}

void Session::clear_sheets() { sheets_ = PerSide<Sheet>::filled({general::FleetDraft(rules())}); }

void Session::begin_any_new_game() {
  if (games_begun_ == player().games_begun()) return;
  games_begun_ = player().games_begun();
  clear_sheets();
  shots_told_ = 0;
  hint_is_on_ = false;
  hinted_ = false;
}

void Session::sound_news() {
  if (!player().duel()) return;
  const std::vector<general::Shot>& shots = player().duel()->game().shots();
  const bool new_shot = shots_told_ < shots.size();
  const bool new_line = lines_told_ < player().lines_said();
  shots_told_ = shots.size();
  lines_told_ = player().lines_said();
  if (new_shot) {
    Answer answer = Answer::miss;
    // A salvo sounds as its best shot.
    for (const general::Shot& shot : last_fired(player().duel()->game(), shots.back().shooter)) {
      answer = std::max(answer, shot.answer);
    }
    const Sound struck = answer == Answer::hit ? Sound::hit : Sound::kill;
    listener_.on_sound(answer == Answer::miss ? Sound::miss : struck);
  }
  if (new_line && player().chat().back().by != player().seat()) listener_.on_sound(Sound::chat);
}

void Session::report(const Record& game) {
  if (!counts(game)) return;
  listener_.on_game(as_kept(game));
  if (!game.winner) return;
  ++score_[*game.winner];
  listener_.on_sound(is_shared() || game.winner == player().seat() ? Sound::win : Sound::lose);
}

}  // namespace seabattle::play
