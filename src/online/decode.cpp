#include <algorithm>
#include <limits>
#include <stdexcept>
#include <utility>

#include "base/json.h"
#include "base/text.h"
#include "online/commitment.h"
#include "online/messages.h"

namespace seabattle::net {
namespace {

class Malformed : public std::runtime_error {
 public:
  explicit Malformed(const std::string& field, const std::string& how = "is missing or wrong")
      : std::runtime_error("\"" + field + "\" " + how) {}
};

/// The fields of one object. Any that nobody asks for are ignored.
class Fields {
 public:
  explicit Fields(const Json& object) : object_(object) {}

  bool has(const char* name) const { return object_.contains(name); }

  const std::string& text(const char* name) const {
    return field(name, &Json::is_string).get_ref<const std::string&>();
  }

  std::string optional_text(const char* name) const { return has(name) ? text(name) : ""; }

  bool flag(const char* name) const { return has(name) && field(name, &Json::is_boolean) == true; }

  std::int64_t number(const char* name, std::int64_t least = 0,
                      std::int64_t most = std::numeric_limits<std::int32_t>::max()) const {
    const auto value = field(name, &Json::is_number_integer).get<std::int64_t>();
    if (value < least || value > most) throw Malformed(name, "is out of range");
    return value;
  }

  Side side(const char* name) const { return Side(static_cast<int>(number(name, 0, 1))); }
  Seconds seconds(const char* name) const { return Seconds(number(name)); }

  std::optional<Seconds> clock() const {
    if (!has("clock")) return std::nullopt;
    return Seconds(number("clock", kShortestClock.count(), kLongestWait.count()));
  }

  std::string hex256(const char* name) const {
    if (!is_hex256(text(name))) throw Malformed(name);
    return text(name);
  }

  template <class Parse>
  auto parsed(const char* name, Parse parse) const {
    const auto value = parse(text(name));
    if (!value) throw Malformed(name);
    return *value;
  }

  const Json& list(const char* name) const { return field(name, &Json::is_array); }

 private:
  const Json& field(const char* name, bool (Json::*is_right)() const noexcept) const {
    const auto found = object_.find(name);
    if (found == object_.end() || !((*found).*is_right)()) throw Malformed(name);
    return *found;
  }

  const Json& object_;
};

/// Twice the limit, since the room has spelled out any control characters.
std::string safe_name(const std::string& name) { return printable(name, 2 * kLongestName); }

std::optional<Act> read_act(const std::string& type, const Fields& fields) {
  if (type == "shot") return Move(Fire{fields.parsed("cell", parse_cell)});
  if (type == "answer") {
    return Move(
        Reply{fields.parsed("answer", [](const auto& name) { return kAnswerNames.find(name); })});
  }
  if (type == "commit") return Move(Commit{fields.hex256("hash")});
  if (type == "forfeit") {
    return Move(
        Forfeit{fields.parsed("reason", [](const auto& name) { return kReasonNames.find(name); })});
  }
  if (type == "reveal") {
    // Bounded, so that what one player sends can never make the other's message too long.
    if (fields.text("fleet").size() > Cell::kCount) throw Malformed("fleet");
    return Move(Reveal{fields.hex256("secret"), fields.text("fleet")});
  }
  if (type == "chat") return Chat{fields.text("text")};
  if (type == "rematch") return Rematch{};
  if (type == "leave") return Leave{};
  return std::nullopt;
}

Hello read_hello(const Fields& fields) {
  // Another version's greeting may have nothing else in common with ours.
  Hello hello{.protocol = fields.number("protocol")};
  if (hello.protocol != kProtocolVersion) return hello;
  hello.name = fields.optional_text("name");
  if (decode_utf8(hello.name).size() > kLongestName) {
    throw Malformed("name", "is longer than " + counted(kLongestName, "character"));
  }
  hello.secret = fields.hex256("secret");
  hello.code = fields.optional_text("code");
  if (fields.flag("open")) hello.open = {fields.optional_text("computer"), fields.clock()};
  if (fields.has("seen")) hello.seen = fields.number("seen");
  return hello;
}

ClientMessage read_client_message(const std::string& type, const Fields& fields) {
  if (std::optional<Act> act = read_act(type, fields)) return *std::move(act);
  if (type == "pong") return Pong{fields.number("seen")};
  if (type == "hello") return read_hello(fields);
  if (type == "admit") return Admit{fields.number("id"), fields.flag("yes")};
  throw Malformed("type");
}

Start read_start(const Fields& fields) {
  const Json& players = fields.list("players");
  if (players.size() != 2 || !std::ranges::all_of(players, &Json::is_string)) {
    throw Malformed("players");
  }
  return {
      {safe_name(players.front().get<std::string>()), safe_name(players.back().get<std::string>())},
      fields.side("first"),
      printable(fields.optional_text("date"), kLongestName),
      fields.clock()};
}

News read_news(const std::string& type, const Fields& fields) {
  const std::int64_t number = fields.number("n", 1);
  if (std::optional<Act> act = read_act(type, fields)) {
    return {number, Event{fields.side("by"), *std::move(act)}};
  }
  if (type == "start") return {number, read_start(fields)};
  return {number, Unknown{}};
}

ServerMessage read_welcome(const Fields& fields) {
  if (fields.number("protocol") != kProtocolVersion) {
    return Refusal{Refusal::Kind::version, "the server speaks another version of the protocol"};
  }
  return Welcome{fields.side("seat"),
                 fields.number("heard"),
                 Seconds(fields.number("grace", 1, kLongestWait.count())),
                 fields.flag("neutral"),
                 printable(fields.optional_text("code")),
                 printable(fields.optional_text("link"), kLongestMessage)};
}

Knocks read_knocks(const Fields& fields) {
  Knocks knocks;
  for (const Json& guest : fields.list("guests")) {
    knocks.guests.push_back({Fields(guest).number("id"), safe_name(Fields(guest).text("name"))});
  }
  return knocks;
}

ServerMessage read_server_message(const std::string& type, const Fields& fields) {
  if (fields.has("n")) return read_news(type, fields);
  if (type == "ping") return Ping{fields.number("heard")};
  if (type == "welcome") return read_welcome(fields);
  if (type == "presence") {
    return fields.flag("here") ? Presence{} : Presence{fields.seconds("seconds")};
  }
  if (type == "clock") return Clock{fields.side("seat"), fields.seconds("seconds")};
  if (type == "knocked") return Knocked{};
  if (type == "knocks") return read_knocks(fields);
  if (type == "refused") {
    return Refusal{kRefusalNames.find(fields.text("why")).value_or(Refusal::Kind::other),
                   printable(fields.optional_text("text"))};
  }
  return Unknown{};
}

/// Told before parsing, so that no deep tree is ever built.
bool nests_too_deep(std::string_view text) {
  int depth = 0;
  bool in_string = false;
  bool escaped = false;
  for (const char c : text) {
    if (std::exchange(escaped, false)) continue;
    escaped = in_string && c == '\\';
    in_string = in_string != (c == '"');
    if (in_string) continue;
    if (c == ']' || c == '}') --depth;
    if ((c == '[' || c == '{') && ++depth > kDeepestNesting) return true;
  }
  return false;
}

template <class Message>
Result<Message> decode(std::string_view text, Message (*read)(const std::string&, const Fields&)) {
  if (text.size() > kLongestMessage) return Problem{"the message is too long"};
  if (nests_too_deep(text)) return Problem{"the message nests too deep"};
  const Json object = Json::parse(text, nullptr, false);
  if (!object.is_object()) return Problem{"the message is not a JSON object"};
  try {
    const Fields fields(object);
    return read(fields.text("type"), fields);
  } catch (const Malformed& error) {
    return Problem{error.what()};
  }
}

}  // namespace

Result<ClientMessage> decode_client_message(std::string_view text) {
  return decode(text, read_client_message);
}

Result<ServerMessage> decode_server_message(std::string_view text) {
  return decode(text, read_server_message);
}

}  // namespace seabattle::net
