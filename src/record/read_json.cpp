// Records are read with simdjson: a report on a million games spends most of its time here.

#include <simdjson.h>

#include <limits>
#include <new>

#include "base/json_field.h"
#include "base/text.h"
#include "record/record_json.h"

namespace seabattle {
namespace {

namespace dom = simdjson::dom;

constexpr std::size_t kDeepestNesting = 32;

/// Adapts simdjson's values, as `JsonNode` does nlohmann's.
class RecordNode {
 public:
  explicit RecordNode(dom::element element) : element_(element) {}

  bool is_null() const { return element_.is_null(); }
  bool is_object() const { return element_.is_object(); }
  std::optional<RecordNode> find(const char* name) const {
    const std::optional<dom::element> field = found(element_[name]);
    return field ? std::optional(RecordNode(*field)) : std::nullopt;
  }
  std::optional<std::string_view> text() const { return found(element_.get_string()); }
  std::optional<bool> flag() const { return found(element_.get_bool()); }
  std::optional<std::uint64_t> number() const { return found(element_.get_uint64()); }
  std::optional<std::size_t> size() const {
    return element_.is_array() ? std::optional(items().size()) : std::nullopt;
  }
  RecordNode at(std::size_t index) const { return RecordNode(element_.at(index).value_unsafe()); }
  dom::array items() const { return element_.get_array().value_unsafe(); }

 private:
  template <class Value>
  static std::optional<Value> found(const simdjson::simdjson_result<Value>& result) {
    if (result.error() != simdjson::SUCCESS) return std::nullopt;
    return result.value_unsafe();
  }

  dom::element element_;
};

using Field = BasicJsonField<RecordNode>;

/// Nothing unless the line is a JSON object. The value lasts until this thread's next call.
std::optional<RecordNode> parse_object(std::string_view line) {
  thread_local dom::parser parser;
  if (parser.max_depth() != kDeepestNesting) {
    const simdjson::error_code error = parser.allocate(4096, kDeepestNesting);
    if (error != simdjson::SUCCESS) throw std::bad_alloc();
  }
  const simdjson::simdjson_result<dom::element> root = parser.parse(line.data(), line.size());
  if (!root.is_object()) return std::nullopt;
  return RecordNode(root.value_unsafe());
}

bool is_newer(RecordNode game) {
  const std::optional<RecordNode> format = game.find("format");
  return format && format->number().value_or(0) > kRecordFormat;
}

void read_players(const Field& game, Record& record) {
  const Field players = game["players"];
  const Field fleets = game["fleets"];
  players.require(players.size() == 2, PhraseKind("\"%1\" must be a list of two names"));
  fleets.require(fleets.size() == 2, PhraseKind("\"%1\" must be a list of two fleets or nulls"));
  for (const Side side : kSides) {
    record.players[side] = players.at(side.index()).text_or_empty();
    if (fleets.at(side.index()).is_null()) continue;
    const Result<Fleet> fleet = Fleet::from_digits(fleets.at(side.index()).text());
    if (fleet) {
      record.fleets[side] = *fleet;
    } else {
      game.refuse(problem("the fleet of %1 is illegal: %2", in_quotes(record.players[side]),
                          fleet.error()));
    }
  }
}

void read_shot(const Field& shot, std::string_view answers, Record& record) {
  Game& game = record.game;
  const std::size_t index = game.shots().size();
  const std::string_view name = shot.text_or_empty();
  const std::optional<Cell> cell = parse_cell(name);
  const std::optional<Fleet>& target = record.fleets[game.turn().other()];
  if (!cell) {
    shot.refuse(problem("shot %1 is %2, which is no cell", index + 1, in_quotes(name)));
  } else if (game.winner()) {
    shot.refuse(problem("shot %1 comes after the last ship was sunk", index + 1));
  } else if (!answers.empty()) {
    game.play(*cell, static_cast<Answer>(kAnswerLetters.find(answers[index])));
  } else if (target) {
    game.fire(*cell, *target);
  } else {
    shot.refuse(problem("shot %1 has neither a fleet nor an answer", index + 1));
  }
}

void read_shots(const Field& game, Record& record) {
  const Field shots = game["shots"];
  const std::string_view answers = game["answers"].text_or_empty();
  const bool all_letters = answers.find_first_not_of(kAnswerLetters) == std::string_view::npos;
  game["answers"].require(answers.empty() || (answers.size() == shots.size() && all_letters),
                          PhraseKind("\"%1\" must be one of the letters m, h and k for each shot"));
  record.game = Game(Side(game["first"].zero_or_one()));
  shots.for_each([&](const Field& shot) { read_shot(shot, answers, record); });
}

Loss read_loss(const Field& loss) {
  const Field named = loss["reason"];
  named.require(!named.is_null(), PhraseKind("\"%1\" must be given"));
  const std::optional<Reason> reason = kReasonNames.find(named.text());
  if (!reason) loss.refuse(problem("%1 is not a known \"reason\"", in_quotes(named.text())));
  return {reason.value_or(Reason::sunk), std::string(loss["detail"].text_or_empty())};
}

/// Readers used to skip this field, so another program's own use of its name must not cost a game.
void read_both_forfeits(const Field& forfeits, Record& record) {
  if (forfeits.is_null()) return;
  std::optional<Problem> foreign;
  const Field both = forfeits.reporting_to(foreign);
  const PerSide<Loss> losses{read_loss(both.at(0)), read_loss(both.at(1))};
  if (!foreign) record.forfeits = losses;
}

void read_verdict(const Field& game, Record& record) {
  const Field winner = game["winner"];
  winner.require(winner.is_present(), PhraseKind("\"%1\" must be 0, 1 or null"));
  if (!winner.is_null()) record.winner = Side(winner.zero_or_one());

  Loss loss = read_loss(game);
  record.reason = loss.reason;
  record.detail = std::move(loss.detail);
  read_both_forfeits(game["forfeits"], record);

  if (game["faults"].is_null()) return;
  game["faults"].for_each([&record](const Field& fault) {
    record.faults.push_back({Side(fault["player"].zero_or_one()),
                             std::string(fault["kind"].text_or_empty()),
                             std::string(fault["text"].text_or_empty())});
  });
}

TournamentTag read_tournament(const Field& about) {
  TournamentTag tag{.name = std::string(about["name"].text_or_empty()),
                    .terms = std::string(about["terms"].text_or_empty()),
                    .entrants = about["entrants"].count(),
                    .games_a_pair = about["games"].count(),
                    .gauntlet = std::string(about["gauntlet"].text_or_empty())};
  const Field shard = about["shard"];
  if (shard.is_null()) return tag;
  tag.shard = shard.at(0).count();
  tag.shards = shard.at(1).count();
  shard.require(tag.shard >= 1 && tag.shard <= tag.shards,
                PhraseKind("\"%1\" must be a share and the number of shares"));
  return tag;
}

void read_context(const Field& game, Record& record) {
  record.date = game["date"].text_or_empty();
  record.terms = game["terms"].if_text().value_or("");
  record.repeats_are_misses = game["repeat_shot"].text_or_empty() == "miss";
  record.remote_opponent = game["opponent"].if_text() == "remote";
  if (!game["keeper"].is_null()) record.keeper = Side(game["keeper"].zero_or_one());
  if (!game["seed"].is_null()) record.seed = game["seed"].number(~std::uint64_t{0});
  if (!game["game"].is_null()) record.number = game["game"].count();
  if (!game["tournament"].is_null()) record.tournament = read_tournament(game["tournament"]);
}

/// As with the forfeits, another program's own use of the name must not cost a game.
void read_versions(const Field& versions, Record& record) {
  if (versions.is_null()) return;
  std::optional<Problem> foreign;
  const Field both = versions.reporting_to(foreign);
  for (const Side side : kSides)
    record.versions[side] = both.at(side.index()).if_text().value_or("");
}

void read_times(const Field& times, Record& record) {
  if (times.is_null()) return;
  times.require(times.size() == record.game.shots().size(),
                PhraseKind("\"%1\" must be a number for each shot"));
  record.shot_times.reserve(times.size());
  times.for_each([&record](const Field& time) {
    record.shot_times.emplace_back(time.number(std::numeric_limits<std::int64_t>::max()));
  });
}

Problem not_a_game(std::string_view line) {
  const bool is_utf8 = simdjson::validate_utf8(line.data(), line.size());
  if (!is_utf8) return problem("the text is not UTF-8; save it as UTF-8");
  if (trimmed(line).starts_with('{')) {
    return problem("the JSON is cut short or damaged; a game must be whole on one line");
  }
  return problem("this is not a game; a record has one JSON object on each line");
}

}  // namespace

Result<Record> parse_record(std::string_view line) {
  const std::optional<RecordNode> root = parse_object(line);
  if (!root) return not_a_game(line);
  if (is_newer(*root)) {
    return problem("a newer version of Sea Battle wrote this game; upgrade to read it");
  }
  std::optional<Problem> first_problem;
  const Field game(root, "the game", first_problem);
  game["format"].require(game["format"].if_number() == kRecordFormat,
                         PhraseKind("\"%1\" must be the whole number 1, without quotes"));
  Record record;
  read_players(game, record);
  read_shots(game, record);
  read_verdict(game, record);
  read_context(game, record);
  read_versions(game["versions"], record);
  read_times(game["times_us"], record);
  if (first_problem) return *first_problem;
  return record;
}

LineKind kind_of_line(std::string_view line) {
  const std::optional<RecordNode> game = parse_object(line);
  if (game && is_newer(*game)) return LineKind::newer_game;
  if (game) return game->find("players") ? LineKind::game : LineKind::other;
  // A lone brace is more likely the start of some indented JSON.
  constexpr std::string_view kStart = R"({"format")";
  const bool torn = line.size() > 1 && kStart.starts_with(line.substr(0, kStart.size()));
  return torn ? LineKind::torn_game : LineKind::other;
}

}  // namespace seabattle
