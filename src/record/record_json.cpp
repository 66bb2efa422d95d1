#include "record/record_json.h"

#include <limits>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "base/text.h"

namespace seabattle {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view kAnswerLetters = "mhk";

class Malformed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

void require(bool condition, std::string_view field, std::string_view expected) {
  if (!condition) throw Malformed('"' + std::string(field) + "\" must be " + std::string(expected));
}

/// A missing field reads as null.
const Json& field(const Json& object, const char* name) {
  static const Json null;
  const auto found = object.find(name);
  return found == object.end() ? null : *found;
}

std::string_view text_of(const Json& value, const char* name) {
  if (value.is_null()) return {};
  require(value.is_string(), name, "text");
  return value.get_ref<const std::string&>();
}

bool is_up_to(const Json& value, std::uint64_t most) {
  return value.is_number_unsigned() && value.get<std::uint64_t>() <= most;
}

Side side_of(const Json& value, const char* name) {
  require(is_up_to(value, 1), name, "0 or 1");
  return Side(value.get<int>());
}

bool is_newer(const Json& object) {
  const Json& format = field(object, "format");
  return format.is_number_unsigned() && !is_up_to(format, kRecordFormat);
}

void read_players(const Json& object, Record& record) {
  const Json& players = field(object, "players");
  const Json& fleets = field(object, "fleets");
  require(players.is_array() && players.size() == 2, "players", "a list of two names");
  require(fleets.is_array() && fleets.size() == 2, "fleets", "a list of two fleets or nulls");
  for (const Side side : kSides) {
    record.players[side] = text_of(players[side.index()], "players");
    if (fleets[side.index()].is_null()) continue;
    const Result<Fleet> fleet = Fleet::from_digits(text_of(fleets[side.index()], "fleets"));
    if (!fleet) {
      throw Malformed("the fleet of " + in_quotes(record.players[side]) +
                      " is illegal: " + fleet.error().text);
    }
    record.fleets[side] = *fleet;
  }
}

void read_shots(const Json& object, Record& record) {
  const Json& shots = field(object, "shots");
  const std::string_view answers = text_of(field(object, "answers"), "answers");
  require(shots.is_array(), "shots", "a list");
  require(answers.empty() || (answers.size() == shots.size() &&
                              answers.find_first_not_of(kAnswerLetters) == std::string_view::npos),
          "answers", "one of the letters m, h and k for each shot");

  Game& game = record.game = Game(side_of(field(object, "first"), "first"));
  for (const Json& shot : shots) {
    const std::size_t index = game.shots().size();
    const auto refuse = [index](const std::string& why) {
      return Malformed("shot " + std::to_string(index + 1) + " " + why);
    };
    const std::string_view name = text_of(shot, "shots");
    const std::optional<Cell> cell = parse_cell(name);
    const std::optional<Fleet>& target = record.fleets[game.turn().other()];
    if (!cell) throw refuse("is " + in_quotes(name) + ", which is no cell");
    if (game.winner()) throw refuse("comes after the last ship was sunk");
    if (answers.empty() && !target) throw refuse("has neither a fleet nor an answer");
    game.play(*cell, answers.empty() ? target->answer(*cell, game.view(game.turn()).fired())
                                     : static_cast<Answer>(kAnswerLetters.find(answers[index])));
  }
}

void read_verdict(const Json& object, Record& record) {
  require(object.contains("winner"), "winner", "0, 1 or null");
  const Json& winner = field(object, "winner");
  if (!winner.is_null()) record.winner = side_of(winner, "winner");
  const std::string_view name = text_of(field(object, "reason"), "reason");
  const std::optional<Reason> reason = kReasonNames.find(name);
  if (!reason) throw Malformed(in_quotes(name) + " is not a known \"reason\"");
  record.reason = *reason;
  record.detail = text_of(field(object, "detail"), "detail");
}

void read_circumstances(const Json& object, Record& record) {
  constexpr auto kMostInt = std::numeric_limits<int>::max();
  record.date = text_of(field(object, "date"), "date");
  record.repeats_are_misses = text_of(field(object, "repeat_shot"), "repeat_shot") == "miss";
  if (const Json& seed = field(object, "seed"); !seed.is_null()) {
    require(seed.is_number_unsigned(), "seed", "a whole number");
    record.seed = seed.get<std::uint64_t>();
  }
  if (const Json& number = field(object, "game"); !number.is_null()) {
    require(is_up_to(number, kMostInt), "game", "a whole number");
    record.number = number.get<int>();
  }
  const Json& times = field(object, "times_us");
  require(times.is_null() || (times.is_array() && times.size() == record.game.shots().size()),
          "times_us", "a number for each shot");
  for (const Json& time : times) {
    require(is_up_to(time, std::numeric_limits<std::int64_t>::max()), "times_us", "whole numbers");
    record.shot_times.emplace_back(time.get<std::int64_t>());
  }
  const Json& faults = field(object, "faults");
  require(faults.is_null() || faults.is_array(), "faults", "a list");
  for (const Json& fault : faults) {
    record.faults.push_back({side_of(field(fault, "player"), "player"),
                             std::string(text_of(field(fault, "kind"), "kind")),
                             std::string(text_of(field(fault, "text"), "text"))});
  }
}

/// Copying a JSON value recurses, so nesting is bounded before anything is built.
bool nests_too_deeply(std::string_view line) {
  constexpr int kDeepest = 32;
  int depth = 0;
  bool in_text = false;
  for (std::size_t i = 0; i < line.size() && depth <= kDeepest; ++i) {
    const char c = line[i];
    if (c == '\\') ++i;
    if (c == '"') in_text = !in_text;
    if (!in_text && (c == '[' || c == '{')) ++depth;
    if (!in_text && (c == ']' || c == '}')) --depth;
  }
  return depth > kDeepest;
}

Json parse_object(std::string_view line) {
  return nests_too_deeply(line) ? Json() : Json::parse(line, nullptr, false);
}

}  // namespace

std::string to_json(const Record& record) {
  Json object{{"format", kRecordFormat}};
  for (const Side side : kSides) {
    object["players"].push_back(record.players[side]);
    object["fleets"].push_back(record.fleets[side] ? Json(record.fleets[side]->digits()) : Json());
  }
  object["first"] = record.game.first().index();
  object["shots"] = Json::array();
  std::string answers;
  for (const Shot& shot : record.game.shots()) {
    object["shots"].push_back(to_string(shot.cell));
    answers += kAnswerLetters[static_cast<std::size_t>(shot.answer)];
  }
  const bool fleets_shown = record.fleets[Side(0)] && record.fleets[Side(1)];
  if (!fleets_shown || record.reason == Reason::cheated) object["answers"] = answers;
  object["winner"] = record.winner ? Json(record.winner->index()) : Json();
  object["reason"] = kReasonNames[record.reason];

  if (!record.detail.empty()) object["detail"] = record.detail;
  for (const Fault& fault : record.faults) {
    object["faults"].push_back(
        {{"player", fault.player.index()}, {"kind", fault.kind}, {"text", fault.text}});
  }
  if (record.repeats_are_misses) object["repeat_shot"] = "miss";
  if (!record.date.empty()) object["date"] = record.date;
  if (record.seed) object["seed"] = *record.seed;
  if (record.number) object["game"] = *record.number;
  for (const auto time : record.shot_times) object["times_us"].push_back(time.count());
  return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Result<Record> parse_record(std::string_view line) {
  const Json object = parse_object(line);
  if (!object.is_object()) {
    return Problem{trimmed(line).starts_with('{')
                       ? "the JSON is cut short or damaged; a game must be whole on one line"
                       : "this is not a game; a record has one JSON object on each line"};
  }
  if (is_newer(object)) {
    return Problem{"a newer version of Sea Battle wrote this game (format " +
                   field(object, "format").dump() + "); upgrade to read it"};
  }
  try {
    require(field(object, "format") == kRecordFormat, "format", "1");
    Record record;
    read_players(object, record);
    read_shots(object, record);
    read_verdict(object, record);
    read_circumstances(object, record);
    return record;
  } catch (const Malformed& error) {
    return Problem{error.what()};
  }
}

bool is_newer_record(std::string_view line) { return is_newer(parse_object(line)); }

}  // namespace seabattle
