// Records are read with simdjson: a report on a million games spends most of its time here.

#include <simdjson.h>

#include <limits>
#include <stdexcept>

#include "base/text.h"
#include "record/record_json.h"

namespace seabattle {
namespace {

namespace dom = simdjson::dom;

constexpr std::size_t kDeepestNesting = 32;
constexpr std::uint64_t kMostInt = std::numeric_limits<int>::max();

class Malformed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A JSON value with the name to blame if it is of the wrong kind. A missing one is null.
class Value {
 public:
  Value(simdjson::simdjson_result<dom::element> found, const char* name)
      : name_(name), present_(std::move(found).get(element_) == simdjson::SUCCESS) {}

  Value operator[](const char* name) const {
    require(present_ && element_.is_object(), "an object");
    return {element_[name], name};
  }
  Value at(std::size_t index) const { return {element_.at(index), name_}; }
  Value item(dom::element element) const { return {dom::element(element), name_}; }

  bool present() const { return present_; }
  bool null() const { return !present_ || element_.is_null(); }

  /// Empty for null.
  std::string_view text() const {
    if (null()) return {};
    require(element_.is_string(), "text");
    return element_.get_string().value_unsafe();
  }

  bool is_number() const { return present_ && element_.is_uint64(); }

  std::uint64_t number(std::uint64_t most, std::string_view expected = "a whole number") const {
    require(is_number() && element_.get_uint64().value_unsafe() <= most, expected);
    return element_.get_uint64().value_unsafe();
  }
  int count() const { return static_cast<int>(number(kMostInt)); }
  Side side() const { return Side(static_cast<int>(number(1, "0 or 1"))); }

  dom::array list() const {
    require(present_ && element_.is_array(), "a list");
    return element_.get_array().value_unsafe();
  }

  void require(bool condition, std::string_view expected) const {
    if (!condition)
      throw Malformed('"' + std::string(name_) + "\" must be " + std::string(expected));
  }

 private:
  dom::element element_;
  const char* name_;
  bool present_;
};

/// Nothing unless the line is a JSON object. The value lasts until this thread's next call.
std::optional<Value> parse_object(std::string_view line) {
  thread_local dom::parser parser;
  if (parser.max_depth() != kDeepestNesting &&
      parser.allocate(4096, kDeepestNesting) != simdjson::SUCCESS) {
    throw std::bad_alloc();
  }
  const simdjson::simdjson_result<dom::element> root = parser.parse(line.data(), line.size());
  if (!root.is_object()) return std::nullopt;
  return Value(root, "the game");
}

bool is_newer(const Value& game) {
  return game["format"].is_number() && game["format"].number(~std::uint64_t{0}) > kRecordFormat;
}

void read_players(const Value& game, Record& record) {
  const Value players = game["players"];
  const Value fleets = game["fleets"];
  players.require(players.list().size() == 2, "a list of two names");
  fleets.require(fleets.list().size() == 2, "a list of two fleets or nulls");
  for (const Side side : kSides) {
    record.players[side] = players.at(side.index()).text();
    if (fleets.at(side.index()).null()) continue;
    const Result<Fleet> fleet = Fleet::from_digits(fleets.at(side.index()).text());
    if (!fleet) {
      throw Malformed("the fleet of " + in_quotes(record.players[side]) +
                      " is illegal: " + fleet.error().text);
    }
    record.fleets[side] = *fleet;
  }
}

void read_shots(const Value& object, Record& record) {
  const Value shots = object["shots"];
  const std::string_view answers = object["answers"].text();
  object["answers"].require(
      answers.empty() || (answers.size() == shots.list().size() &&
                          answers.find_first_not_of(kAnswerLetters) == std::string_view::npos),
      "one of the letters m, h and k for each shot");

  Game& game = record.game = Game(object["first"].side());
  for (const dom::element shot : shots.list()) {
    const std::size_t index = game.shots().size();
    const auto refuse = [index](const std::string& why) {
      return Malformed("shot " + std::to_string(index + 1) + " " + why);
    };
    const std::string_view name = shots.item(shot).text();
    const std::optional<Cell> cell = parse_cell(name);
    const std::optional<Fleet>& target = record.fleets[game.turn().other()];
    if (!cell) throw refuse("is " + in_quotes(name) + ", which is no cell");
    if (game.winner()) throw refuse("comes after the last ship was sunk");
    if (answers.empty() && !target) throw refuse("has neither a fleet nor an answer");
    game.play(*cell, answers.empty() ? target->answer(*cell, game.view(game.turn()).fired())
                                     : static_cast<Answer>(kAnswerLetters.find(answers[index])));
  }
}

Loss read_loss(const Value& loss) {
  loss["reason"].require(!loss["reason"].null(), "given");
  const std::optional<Reason> reason = kReasonNames.find(loss["reason"].text());
  if (!reason) throw Malformed(in_quotes(loss["reason"].text()) + " is not a known \"reason\"");
  return {*reason, std::string(loss["detail"].text())};
}

void read_verdict(const Value& game, Record& record) {
  const Value winner = game["winner"];
  winner.require(winner.present(), "0, 1 or null");
  if (!winner.null()) record.winner = winner.side();
  Loss loss = read_loss(game);
  record.reason = loss.reason;
  record.detail = std::move(loss.detail);
  if (const Value both = game["forfeits"]; !both.null()) {
    both.require(both.list().size() == 2, "a list of two forfeits");
    record.forfeits = {read_loss(both.at(0)), read_loss(both.at(1))};
  }

  const Value faults = game["faults"];
  if (faults.null()) return;
  for (const dom::element each : faults.list()) {
    const Value fault = faults.item(each);
    record.faults.push_back({fault["player"].side(), std::string(fault["kind"].text()),
                             std::string(fault["text"].text())});
  }
}

TournamentTag read_tournament(const Value& about) {
  TournamentTag tag{.name = std::string(about["name"].text()),
                    .terms = std::string(about["terms"].text()),
                    .entrants = about["entrants"].count(),
                    .games_a_pair = about["games"].count(),
                    .gauntlet = std::string(about["gauntlet"].text())};
  if (const Value shard = about["shard"]; !shard.null()) {
    tag.shard = shard.at(0).count();
    tag.shards = shard.at(1).count();
    shard.require(tag.shard >= 1 && tag.shard <= tag.shards, "a share and the number of shares");
  }
  return tag;
}

void read_circumstances(const Value& game, Record& record) {
  record.date = game["date"].text();
  record.terms = game["terms"].text();
  record.repeats_are_misses = game["repeat_shot"].text() == "miss";
  if (const Value keeper = game["keeper"]; !keeper.null()) record.keeper = keeper.side();
  if (const Value seed = game["seed"]; !seed.null()) record.seed = seed.number(~std::uint64_t{0});
  if (const Value number = game["game"]; !number.null()) record.number = number.count();
  if (const Value about = game["tournament"]; !about.null())
    record.tournament = read_tournament(about);

  const Value times = game["times_us"];
  if (times.null()) return;
  times.require(times.list().size() == record.game.shots().size(), "a number for each shot");
  record.shot_times.reserve(times.list().size());
  for (const dom::element time : times.list()) {
    record.shot_times.emplace_back(
        times.item(time).number(std::numeric_limits<std::int64_t>::max()));
  }
}

}  // namespace

Result<Record> parse_record(std::string_view line) {
  const std::optional<Value> game = parse_object(line);
  if (!game) {
    return Problem{trimmed(line).starts_with('{')
                       ? "the JSON is cut short or damaged; a game must be whole on one line"
                       : "this is not a game; a record has one JSON object on each line"};
  }
  if (is_newer(*game)) {
    return Problem{"a newer version of Sea Battle wrote this game; upgrade to read it"};
  }
  try {
    constexpr std::string_view kExpected = "the whole number 1, without quotes";
    const Value format = (*game)["format"];
    format.require(format.number(kRecordFormat, kExpected) == kRecordFormat, kExpected);
    Record record;
    read_players(*game, record);
    read_shots(*game, record);
    read_verdict(*game, record);
    read_circumstances(*game, record);
    return record;
  } catch (const Malformed& error) {
    return Problem{error.what()};
  }
}

LineKind kind_of_line(std::string_view line) {
  if (const std::optional<Value> game = parse_object(line)) {
    if (is_newer(*game)) return LineKind::newer_game;
    return (*game)["players"].present() ? LineKind::game : LineKind::other;
  }
  // A lone brace is more likely the start of some indented JSON.
  constexpr std::string_view kStart = R"({"format")";
  const bool torn = line.size() > 1 && kStart.starts_with(line.substr(0, kStart.size()));
  return torn ? LineKind::torn_game : LineKind::other;
}

}  // namespace seabattle
