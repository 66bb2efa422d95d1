#include "fuzz/targets.h"
#include "play/field_state.h"
#include "play/shared_session.h"
#include "record/audit.h"
#include "saves/page_seat1.h"
#include "saves/saved_game.h"
#include "saves/saved_seat.h"
#include "saves/settings.h"

namespace seabattle::fuzz {
namespace {

class IdleEngine : public play::EngineQueue {
 public:
  void ask(const play::EngineQuery& /*query*/, std::chrono::milliseconds /*pause*/,
           Receiver /*receive*/) override {}
};

void return_and_leave(const saves::SavedSeat& seat) {
  std::optional<net::Client> client = net::Client::restore(seat.client);
  require(client.has_value(), "a seat that is read can be restored");
  for (const net::Player::ChatLine& line : client->player().chat()) require_printable(line.text);
  client->connect();
  const net::Welcome welcome = seat.client.player.welcome.value_or(net::Welcome{});
  client->receive(encode(net::ServerMessage(welcome)), {});
  client->player().leave();
  for (const net::ClientMessage& message : client->take_mail()) encode(message);
  for (const Record& game : client->player().take_games()) {
    require(!audit(game), "its game passes the audit");
  }
}

}  // namespace

void settings(std::string_view bytes) {
  const auto before = saves::parse_settings(bytes);
  const auto after = saves::parse_settings(saves::with_setting(bytes, "clock", 30));
  require(after && after->clock == 30, "a setting can be changed");
  if (!before) return;
  require(after->name == before->name && after->addresses == before->addresses &&
              after->rules == before->rules,
          "the other settings stay");
  require(before->clock == 0 || net::Seconds(before->clock) >= net::kShortestClock,
          "the clock is one that a room takes");
}

void saved_games(std::string_view bytes) {
  const auto game = saves::parse_saved_game(bytes);
  if (!game) return;
  const auto again = saves::parse_saved_game(saves::to_text(*game));
  require(again && *again == *game, "a round trip");
  general::FleetDraft draft(game->rules);
  draft.replace(game->progress.ships);
  require(draft.placed().size() == game->progress.ships.size(), "the ships can be shown");
}

void shared_games(std::string_view bytes) {
  const auto game = saves::parse_shared_game(bytes);
  if (!game) return;
  const auto again = saves::parse_shared_game(saves::to_text(*game));
  require(again && *again == *game, "a round trip");

  IdleEngine engine;
  play::SharedSession session(
      *game, engine,
      {.on_change = [] {},
       .on_sound = [](play::Sound) {},
       .on_game = [](const Record& ended) { require(!audit(ended), "it passes the audit"); },
       .on_save =
           [](const std::string& text) {
             require(text.empty() || saves::parse_shared_game(text), "what it saves can be read");
           }});
  session.begin();
  require(session.record().game.shots().size() == game->shots.size(), "every shot is replayed");
  require(play::own_field(session).ships.empty(), "no fleet shows before the device is taken");
  session.take_device();
  session.resign();
  require(session.player().over(), "it can be ended");
}

void saved_seats(std::string_view bytes) {
  if (const auto seat = saves::parse_saved_seat(bytes)) return_and_leave(*seat);
}

void page_seats(std::string_view bytes) {
  const auto page = saves::parse_page_seat1(bytes);
  if (!page) return;
  require(static_cast<bool>(saves::parse_saved_seat(saves::to_text(page->seat))),
          "it can be kept in today's format");
  return_and_leave(page->seat);
}

}  // namespace seabattle::fuzz
