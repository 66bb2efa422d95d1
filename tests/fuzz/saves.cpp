#include "fuzz/targets.h"
#include "record/audit.h"
#include "saves/saved_game.h"
#include "saves/saved_seat.h"
#include "saves/settings.h"

namespace seabattle::fuzz {

void settings(std::string_view bytes) {
  const auto before = saves::parse_settings(bytes);
  const auto after = saves::parse_settings(saves::with_setting(bytes, "clock", 30));
  require(after && after->clock == 30, "a setting can be changed");
  if (!before) return;
  require(after->name == before->name && after->addresses == before->addresses,
          "the other settings stay");
  require(before->clock == 0 || net::Seconds(before->clock) >= net::kShortestClock,
          "the clock is one that a room takes");
}

void saved_games(std::string_view bytes) {
  const auto game = saves::parse_saved_game(bytes);
  if (!game) return;
  const auto again = saves::parse_saved_game(saves::to_text(*game));
  require(again && *again == *game, "a round trip");
  require(static_cast<bool>(find_ships(game->progress.ships)), "the ships can be shown");
}

void saved_seats(std::string_view bytes) {
  const auto seat = saves::parse_saved_seat(bytes);
  if (!seat) return;
  std::optional<net::Client> client = net::Client::restore(seat->client);
  require(client.has_value(), "a seat that is read can be restored");
  for (const net::Player::ChatLine& line : client->player().chat()) require_printable(line.text);
  client->connect();
  client->receive(encode(net::ServerMessage(seat->client.player.welcome)), {});
  client->player().leave();
  for (const net::ClientMessage& message : client->take_mail()) encode(message);
  for (const Record& game : client->player().take_games()) {
    require(!audit(game), "its game passes the audit");
  }
}

}  // namespace seabattle::fuzz
