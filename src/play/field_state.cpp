#include "play/field_state.h"

#include <algorithm>

#include "play/adviser.h"
#include "play/review.h"
#include "play/session.h"

namespace seabattle::play {
namespace {

FieldState under_fire(const general::Game& game, Side shooter,
                      const std::optional<general::Fleet>& fleet) {
  FieldState state{.shots = game.view(shooter), .listed = game.view(shooter).afloat()};
  if (fleet) state.ships.assign(fleet->ships().begin(), fleet->ships().end());
  for (const general::Shot& shot : game.shots()) {
    if (shot.shooter == shooter) state.last_shot = shot.cell;
  }
  return state;
}

FieldState being_placed(const general::FleetDraft& draft) {
  FieldState state{.ships = draft.placed(),
                   .in_hand = draft.in_hand(),
                   .hand_fits = draft.hand_fits(),
                   .listed = draft.remaining(),
                   .takes_input = true,
                   .in_play = true};
  if (!state.in_hand) state.listed = general::ShipCounts::full_fleet();
  for (const general::Ship ship : state.ships) {
    if (state.in_hand) state.forbidden |= ship.zone() - ship.cells();
  }
  return state;
}

void add_heat(FieldState& state, const std::optional<Heat>& heat, general::CellSet open) {
  constexpr float kRounding = 1 - 1e-4F;
  state.heat = heat;
  if (!heat) return;
  float best = 0;
  for (const general::Cell cell : open) best = std::max(best, (*heat)[cell]);
  for (const general::Cell cell : general::CellSet::all()) {
    if (!open.contains(cell)) (*state.heat)[cell] = 0;
    if ((*state.heat)[cell] > best * kRounding) state.likeliest.insert(cell);
  }
}

std::vector<Phrase> what_lies_at(const FieldState& field, general::Cell cell) {
  const auto lies_there = [cell](general::Ship ship) { return ship.cells().contains(cell); };
  const auto ship = std::ranges::find_if(field.ships, lies_there);
  std::vector<Phrase> facts;
  if (field.in_hand && lies_there(*field.in_hand)) {
    facts = {phrase("ship of %n cell(s)", field.in_hand->length()), phrase("in hand")};
    if (field.in_hand->length() > 1) {
      const bool across = field.in_hand->direction() == Direction::across;
      facts.push_back(across ? phrase("across") : phrase("down"));
    }
    if (!field.hand_fits) facts.push_back(phrase("does not fit"));
  } else if (ship != field.ships.end()) {
    facts.push_back(phrase("ship of %n cell(s)", ship->length()));
  }
  if (field.shots.sunk().contains(cell)) facts.push_back(answer_name(Answer::kill));
  if (field.shots.hits().contains(cell)) facts.push_back(answer_name(Answer::hit));
  if (field.shots.misses().contains(cell)) facts.push_back(answer_name(Answer::miss));
  if (!facts.empty()) return facts;
  const bool unknown = field.ships.empty() && !field.in_hand && field.shots.open().contains(cell);
  return {unknown ? phrase("unknown") : phrase("water")};
}

}  // namespace

std::vector<general::Ship> FieldState::wrecks() const {
  std::vector<general::Ship> found;
  for (const general::Cell cell : shots.sunk()) {
    const std::optional<general::Ship> wreck =
        general::Ship::from_cells(shots.sunk().group_at(cell));
    if (wreck && wreck->origin() == cell) found.push_back(*wreck);
  }
  return found;
}

general::CellSet FieldState::with_figures() const {
  general::CellSet cells;
  for (const general::Cell cell : ~(shots.fired() | notes)) {
    if (heat && (*heat)[cell] > 0) cells.insert(cell);
  }
  for (const general::Ship ship : ships) cells -= ship.cells();
  return cells;
}

FieldState own_field(const Session& session) {
  const net::Player& player = session.player();
  if (!player.duel()) return {};
  if (session.stage() == Session::Stage::placing) return being_placed(session.draft());
  const general::Game& game = player.duel()->game();
  if (session.next_player()) return under_fire(game, player.seat().other(), std::nullopt);
  FieldState state = under_fire(game, player.seat().other(), player.fleet());
  state.in_play = session.stage() == Session::Stage::their_turn;
  return state;
}

FieldState enemy_field(const Session& session) {
  const net::Player& player = session.player();
  if (!player.duel()) return {};
  const Record& record = player.duel()->record();
  FieldState state = under_fire(record.game, player.seat(), record.fleets[player.seat().other()]);
  state.shot_in_flight = player.shot_in_flight();
  state.takes_input = session.stage() == Session::Stage::my_turn;
  state.in_play = state.takes_input || state.shot_in_flight;
  if (session.in_battle() && !session.next_player())
    state.notes = session.notes() & state.shots.open();
  add_heat(state, session.hint(), state.shots.open());
  return state;
}

FieldState reviewed_field(const Review& review, Side owner) {
  const general::Game game = review.game_at(review.step());
  const Side shooter = owner.other();
  FieldState state = under_fire(game, shooter, review.record().fleets[owner]);
  state.labels = review.labels();
  for (std::size_t i = 0; i < std::min(game.shots().size(), review.shots().size()); ++i) {
    const general::Shot& shot = game.shots()[i];
    if (shot.shooter == shooter && review.shots()[i].wasted()) state.wasted.insert(shot.cell);
  }
  state.in_play = !game.shots().empty() && game.shots().back().shooter == shooter;
  if (state.in_play) {
    add_heat(state, review.heat(), review.game_at(review.step() - 1).view(shooter).open());
  } else {
    state.last_shot.reset();
  }
  return state;
}

FieldState advised_field(const Adviser& adviser) {
  const general::Position& marks = adviser.board().position();
  FieldState state{.shots = marks,
                   .advised = adviser.shot(),
                   .listed = marks.afloat(),
                   .labels = adviser.labels(),
                   .takes_input = true,
                   .in_play = true};
  if (adviser.conflict()) state.conflicts = adviser.conflict()->fired();
  add_heat(state, adviser.heat(), marks.open());
  state.likeliest = {};  // The advised cell is framed instead.
  return state;
}

FieldState suggested_field(const Adviser& adviser) {
  FieldState state = under_fire({}, Side(0), adviser.fleet());
  state.labels = adviser.labels();
  return state;
}

Phrase describe(const FieldState& field, general::Cell cell) {
  std::vector<Phrase> facts = what_lies_at(field, cell);
  if (field.shot_in_flight == cell) facts.push_back(phrase("shot on its way"));
  if (field.notes.contains(cell)) facts.push_back(phrase("note"));
  if (field.wasted.contains(cell)) facts.push_back(phrase("wasted"));
  if (field.conflicts.contains(cell)) facts.push_back(phrase("in conflict"));
  if (field.heat && (*field.heat)[cell] > 0) facts.push_back(percentage((*field.heat)[cell]));
  if (field.likeliest.contains(cell)) facts.push_back(phrase("likeliest"));
  if (field.advised == cell) facts.push_back(phrase("best shot"));
  Phrase all = joined({cell});
  for (const Phrase& fact : facts) all = joined({all, ", ", fact});
  return all;
}

Phrase ships_left(const FieldState& field) {
  std::string lengths;
  for (int length = kLongestShip; length >= 1; --length) {
    for (int i = 0; i < field.listed[length]; ++i) lengths += ' ' + std::to_string(length);
  }
  return phrase("Ships left: %1", lengths.empty() ? "0" : lengths.substr(1));
}

}  // namespace seabattle::play
