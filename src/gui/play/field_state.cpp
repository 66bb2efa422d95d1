#include "gui/play/field_state.h"

#include <algorithm>

namespace seabattle::gui {
namespace {

FieldState under_fire(const Game& game, Side shooter, const std::optional<Fleet>& fleet) {
  FieldState state{.shots = game.view(shooter), .listed = game.view(shooter).afloat()};
  if (fleet) state.ships.assign(fleet->ships().begin(), fleet->ships().end());
  for (const Shot& shot : game.shots()) {
    if (shot.shooter == shooter) state.last_shot = shot.cell;
  }
  return state;
}

FieldState being_placed(const FleetDraft& draft) {
  FieldState state{.ships = draft.placed(),
                   .in_hand = draft.in_hand(),
                   .hand_fits = draft.hand_fits(),
                   .listed = draft.remaining(),
                   .takes_input = true,
                   .in_play = true};
  if (!state.in_hand) state.listed = ShipCounts::full_fleet();
  for (const Ship ship : state.ships) {
    if (state.in_hand) state.forbidden |= ship.zone() - ship.cells();
  }
  return state;
}

void add_heat(FieldState& state, const std::optional<Heat>& heat, CellSet open) {
  constexpr float kRounding = 1 - 1e-4F;
  state.heat = heat;
  if (!heat) return;
  float best = 0;
  for (const Cell cell : open) best = std::max(best, (*heat)[cell]);
  for (const Cell cell : CellSet::all()) {
    if (!open.contains(cell)) (*state.heat)[cell] = 0;
    if ((*state.heat)[cell] > best * kRounding) state.likeliest.insert(cell);
  }
}

}  // namespace

FieldState own_field(const Session& session) {
  const net::Player& player = session.player();
  if (!player.duel()) return {};
  if (session.stage() == Session::Stage::placing) return being_placed(session.draft());
  FieldState state = under_fire(player.duel()->game(), player.seat().other(), player.fleet());
  state.in_play = session.stage() == Session::Stage::their_turn;
  return state;
}

FieldState enemy_field(Session& session) {
  const net::Player& player = session.player();
  if (!player.duel()) return {};
  const Record& record = player.duel()->record();
  FieldState state = under_fire(record.game, player.seat(), record.fleets[player.seat().other()]);
  state.takes_input = session.stage() == Session::Stage::my_turn;
  state.in_play = state.takes_input || session.stage() == Session::Stage::shot_in_flight;
  if (session.in_battle()) state.notes = session.notes() & state.shots.open();
  add_heat(state, session.hint(), state.shots.open());
  return state;
}

FieldState reviewed_field(Review& review, Side owner) {
  const Game game = review.game_at(review.step());
  const Side shooter = owner.other();
  FieldState state = under_fire(game, shooter, review.record().fleets[owner]);
  state.notation = Notation(review.counts_as_bots());
  for (std::size_t i = 0; i < std::min(game.shots().size(), review.shots().size()); ++i) {
    const Shot& shot = game.shots()[i];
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

}  // namespace seabattle::gui
