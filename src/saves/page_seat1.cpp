#include "saves/page_seat1.h"

#include "saves/client_json.h"
#include "saves/document.h"

namespace seabattle::saves {
namespace {

// That page kept the protocol's messages as objects, and trusted whatever it read back. So its seat
// is first rewritten in today's shape, and then checked as any other seat is.

/// Null for whatever is missing, and for a wrong kind of parent.
const Json& part(const Json& parent, const char* name) {
  static const Json none;
  return parent.contains(name) ? parent[name] : none;
}

const Json& item(const Json& list, std::size_t index) {
  static const Json none;
  return list.is_array() && index < list.size() ? list[index] : none;
}

Json with(const Json& message, const char* name, const Json& value) {
  Json object = message.is_object() ? message : Json::object();
  object[name] = value;
  return object;
}

Json todays_hello(const Json& saved) {
  Json hello = with(part(saved, "request"), "type", "hello");
  hello["protocol"] = 1;
  hello["name"] = part(saved, "name");
  hello["secret"] = part(saved, "secret");
  if (saved.contains("welcome")) hello["seen"] = part(saved, "seen");
  return json_line(hello);
}

void add_game(const Json& saved, Json& client) {
  const Json& game = part(saved, "game");
  client["start"] = json_line(with(part(game, "start"), "n", 1));
  client["withdrawn"] = part(game, "stopped") == true;
  client["revealed"] = part(game, "revealed") == true;
  client["secret"] = part(game, "secret");
  client["moves"] = client["unconfirmed"] = client["unsaid"] = Json::array();
  for (const Json& move : part(game, "moves")) {
    client["moves"].push_back(json_line(with(with(item(move, 1), "by", item(move, 0)), "n", 1)));
  }

  const std::size_t seat = part(part(saved, "welcome"), "seat") == 1 ? 1 : 0;
  const Json& rematch = part(game, "rematch");
  client["rematch"] = Json::array({item(rematch, 0), item(rematch, 1)});
  client["deserted"] = item(part(saved, "left"), 1 - seat);
  for (const Json& act : part(saved, "unconfirmed")) {
    const Json& type = part(act, "type");
    if (type == "chat") {
      client["unsaid"].push_back(part(act, "text"));
    } else if (type == "rematch") {
      client["rematch"][seat] = true;
    } else if (type != "leave") {
      client["unconfirmed"].push_back(json_line(act));
    }
  }
  client["unsaid_sent"] = client["unsaid"].size();
}

Json todays_client(const Json& saved) {
  Json client;
  client["hello"] = todays_hello(saved);
  client["heard"] = part(saved, "heard");
  client["unheard"] = client["chat"] = Json::array();
  for (const Json& act : part(saved, "unheard")) client["unheard"].push_back(json_line(act));
  for (const Json& line : part(saved, "chat"))
    client["chat"].push_back(with(line, "shots_before", 0));
  if (saved.contains("welcome")) client["welcome"] = json_line(saved["welcome"]);
  if (saved.contains("game")) add_game(saved, client);
  return client;
}

std::optional<Ship> read_ship1(const JsonField& ship) {
  const Cell origin = Cell::from_index(static_cast<int>(ship["origin"].number(Cell::kCount - 1)));
  const int length = std::max(static_cast<int>(ship["length"].number(kLongestShip)), 1);
  return Ship::at(origin, length, ship["down"].flag() ? Direction::down : Direction::across);
}

PageSeat1 read_own_part(const JsonField& saved) {
  PageSeat1 page{.end = std::string(saved["end"].text_or_empty())};
  Progress& progress = page.seat.progress;
  for (const Side side : kSides) progress.score[side] = saved["score"].at(side.index()).count();
  if (saved["game"].is_null()) return page;
  saved["game"]["draft"]["placed"].for_each([&progress](const JsonField& placed) {
    if (const std::optional<Ship> ship = read_ship1(placed)) progress.ships.emplace_back(*ship);
  });
  return page;
}

}  // namespace

Result<PageSeat1, Unreadable> parse_page_seat1(std::string_view text) {
  const Result<Json> saved = parse_json(text);
  if (!saved) return Unreadable::damaged;
  Result<PageSeat1> page = read_json(*saved, "seat", read_own_part);
  if (!page) return Unreadable::damaged;

  Json todays{{"server", ""}, {"client", todays_client(*saved)}};
  write_progress(page->seat.progress, {}, todays);
  const Result<general::Fleet> fleet = general::Fleet::from_ships({}, page->seat.progress.ships);
  if (fleet && part(*saved, "game").contains("secret")) todays["client"]["fleet"] = fleet->marks();
  Result<SavedSeat, Unreadable> seat = parse_saved_seat(document_text(std::move(todays), {}));
  if (!seat) return seat.error();
  page->seat = *std::move(seat);
  return *std::move(page);
}

}  // namespace seabattle::saves
