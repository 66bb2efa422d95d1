#include "net/messages.h"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>

#include "base/overloaded.h"
#include "base/text.h"
#include "net/commitment.h"

namespace seabattle::net {
namespace {

using Json = nlohmann::json;

constexpr Names<Refusal::Kind, 6> kRefusalNames{
    {"version", "wrong-code", "full", "bad-message", "bad-move", "other"}};

class Malformed : public std::runtime_error {
 public:
  explicit Malformed(const std::string& field)
      : std::runtime_error("\"" + field + "\" is missing or wrong") {}
};

Json to_json(const Move& move) {
  return std::visit(
      Overloaded{
          [](const Commit& commit) { return Json{{"type", "commit"}, {"hash", commit.hash}}; },
          [](Fire fire) { return Json{{"type", "shot"}, {"cell", to_string(fire.cell)}}; },
          [](Reply reply) {
            return Json{{"type", "answer"}, {"answer", kAnswerNames[reply.answer]}};
          },
          [](Forfeit forfeit) {
            return Json{{"type", "forfeit"}, {"reason", kReasonNames[forfeit.reason]}};
          },
          [](const Reveal& reveal) {
            return Json{{"type", "reveal"}, {"secret", reveal.secret}, {"fleet", reveal.fleet}};
          }},
      move);
}

std::string dump(const Json& object) {
  return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// The fields of one message. Any that it does not ask for are ignored.
class Fields {
 public:
  explicit Fields(const Json& object) : object_(object) {}

  std::string text(const char* name) const {
    const auto found = object_.find(name);
    if (found == object_.end() || !found->is_string()) throw Malformed(name);
    return found->get<std::string>();
  }

  std::string optional_text(const char* name) const {
    return object_.contains(name) ? text(name) : "";
  }

  std::int64_t number(const char* name) const {
    const auto found = object_.find(name);
    if (found == object_.end() || !found->is_number_integer()) throw Malformed(name);
    return found->get<std::int64_t>();
  }

  Side side(const char* name) const {
    const std::int64_t index = number(name);
    if (index != 0 && index != 1) throw Malformed(name);
    return Side(static_cast<int>(index));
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

  PerSide<std::string> names(const char* name) const {
    const auto found = object_.find(name);
    if (found == object_.end() || !found->is_array() || found->size() != 2 ||
        !std::ranges::all_of(*found, &Json::is_string)) {
      throw Malformed(name);
    }
    // Twice the limit, since the room has spelled out any control characters.
    const auto safe = [](const Json& each) {
      return printable(each.get<std::string>(), 2 * kLongestName);
    };
    return {safe(found->front()), safe(found->back())};
  }

 private:
  const Json& object_;
};

std::optional<Move> read_move(const std::string& type, const Fields& fields) {
  if (type == "commit") return Commit{fields.hex256("hash")};
  if (type == "shot") return Fire{fields.parsed("cell", parse_cell)};
  if (type == "answer") {
    return Reply{fields.parsed("answer", [](const auto& name) { return kAnswerNames.find(name); })};
  }
  if (type == "forfeit") {
    return Forfeit{
        fields.parsed("reason", [](const auto& name) { return kReasonNames.find(name); })};
  }
  if (type == "reveal") {
    // Bounded, so that what one player sends can never make the other's message too long.
    if (fields.text("fleet").size() > Cell::kCount) throw Malformed("fleet");
    return Reveal{fields.hex256("secret"), fields.text("fleet")};
  }
  return std::nullopt;
}

ClientMessage read_client_message(const std::string& type, const Fields& fields) {
  if (type == "hello") {
    // Another version's greeting may have nothing else in common with ours.
    const std::int64_t protocol = fields.number("protocol");
    if (protocol != kProtocolVersion) return Hello{.protocol = protocol};
    return Hello{protocol, fields.optional_text("name"), fields.optional_text("code")};
  }
  if (const std::optional<Move> move = read_move(type, fields)) return *move;
  throw Malformed("type");
}

ServerMessage read_server_message(const std::string& type, const Fields& fields) {
  if (type == "welcome") {
    if (fields.number("protocol") == kProtocolVersion) return Welcome{fields.side("seat")};
    return Refusal{Refusal::Kind::version, "the server speaks another version of the protocol"};
  }
  if (type == "start") return Start{fields.names("players"), fields.side("first")};
  if (type == "refused") {
    return Refusal{kRefusalNames.find(fields.text("why")).value_or(Refusal::Kind::other),
                   printable(fields.optional_text("text"))};
  }
  if (const std::optional<Move> move = read_move(type, fields))
    return Event{fields.side("by"), *move};
  return Unknown{};
}

template <class Message>
Result<Message> decode(std::string_view text, Message (*read)(const std::string&, const Fields&)) {
  if (text.size() > kLongestMessage) return Problem{"the message is too long"};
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

std::string encode(const ClientMessage& message) {
  if (const Move* move = std::get_if<Move>(&message)) return dump(to_json(*move));
  const auto& hello = std::get<Hello>(message);
  return dump({{"type", "hello"},
               {"protocol", hello.protocol},
               {"name", hello.name},
               {"code", hello.code}});
}

std::string encode(const ServerMessage& message) {
  return dump(std::visit(Overloaded{[](Welcome welcome) {
                                      return Json{{"type", "welcome"},
                                                  {"protocol", kProtocolVersion},
                                                  {"seat", welcome.seat.index()}};
                                    },
                                    [](const Start& start) {
                                      return Json{{"type", "start"},
                                                  {"players", start.players.values},
                                                  {"first", start.first.index()}};
                                    },
                                    [](const Event& event) {
                                      Json object = to_json(event.move);
                                      object["by"] = event.by.index();
                                      return object;
                                    },
                                    [](const Refusal& refusal) {
                                      return Json{{"type", "refused"},
                                                  {"why", kRefusalNames[refusal.kind]},
                                                  {"text", refusal.text}};
                                    },
                                    [](Unknown) { return Json{{"type", "unknown"}}; }},
                         message));
}

Result<ClientMessage> decode_client_message(std::string_view text) {
  return decode(text, read_client_message);
}

Result<ServerMessage> decode_server_message(std::string_view text) {
  return decode(text, read_server_message);
}

}  // namespace seabattle::net
