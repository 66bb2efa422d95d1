#include "gui/field_state.h"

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
  for (const Ship ship : state.ships) {
    if (state.in_hand) state.forbidden |= ship.zone() - ship.cells();
  }
  return state;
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

FieldState enemy_field(const Session& session) {
  const net::Player& player = session.player();
  if (!player.duel()) return {};
  const Record& record = player.duel()->record();
  FieldState state = under_fire(record.game, player.seat(), record.fleets[player.seat().other()]);
  state.takes_input = session.stage() == Session::Stage::my_turn;
  state.in_play = state.takes_input || session.stage() == Session::Stage::shot_in_flight;
  return state;
}

}  // namespace seabattle::gui
