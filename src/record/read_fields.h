#pragma once

// From a parsed line to a `Record`, for any parser that `BasicJsonField` can adapt.

#include <limits>

#include "base/json_field.h"
#include "base/text.h"
#include "record/record_json.h"

namespace seabattle::record_fields {

inline constexpr int kDeepestNesting = 32;

template <class Node>
bool is_newer(Node game) {
  const std::optional<Node> format = game.find("format");
  const std::uint64_t number = format ? format->number().value_or(0) : 0;
  // Our second format always has rules, so a line without them is some later kind.
  return number > kRecordFormat || (number == kRecordFormat && !game.find("rules"));
}

template <class Field>
void read_players(const Field& game, const RuleSet& rules, Record& record) {
  const Field players = game["players"];
  const Field fleets = game["fleets"];
  players.require(players.size() == 2, PhraseKind("\"%1\" must be a list of two names"));
  fleets.require(fleets.size() == 2, PhraseKind("\"%1\" must be a list of two fleets or nulls"));
  for (const Side side : kSides) {
    record.players[side] = players.at(side.index()).text_or_empty();
    if (fleets.at(side.index()).is_null()) continue;
    const Result<general::Fleet> fleet =
        general::Fleet::from_marks(rules, fleets.at(side.index()).text());
    if (fleet) {
      record.fleets[side] = *fleet;
    } else {
      game.refuse(problem("the fleet of %1 is illegal: %2", in_quotes(record.players[side]),
                          fleet.error()));
    }
  }
}

/// Releases skip a field "rules" in the first format, so it means nothing there.
template <class Field>
RuleSet read_rules(const Field& game) {
  const std::optional<std::uint64_t> format = game["format"].if_number();
  game["format"].require(format == kClassicRecordFormat || format == kRecordFormat,
                         PhraseKind("\"%1\" must be the whole number 1 or 2, without quotes"));
  if (format != kRecordFormat) return {};
  const Result<RuleSet> rules = RuleSet::parse(game["rules"].text());
  if (rules) return *rules;
  game.refuse(problem("the rules are wrong: %1", rules.error()));
  return {};
}

/// One for each shot, or none. They are letters in the first format, and a list in the second.
template <class Field>
std::vector<general::Response> read_answers(const Field& game, const RuleSet& rules) {
  const Field answers = game["answers"];
  std::vector<general::Response> responses;
  if (answers.is_null()) return responses;
  if (game["format"].if_number() == kClassicRecordFormat) {
    const std::string_view letters = answers.text();
    const bool fits = letters.size() == game["shots"].size() &&
                      letters.find_first_not_of(kAnswerLetters) == std::string_view::npos;
    answers.require(letters.empty() || fits,
                    PhraseKind("\"%1\" must be one of the letters m, h and k for each shot"));
    for (const char letter : fits ? letters : "") {
      responses.emplace_back(static_cast<Answer>(kAnswerLetters.find(letter)));
    }
    return responses;
  }
  answers.require(answers.size() == game["shots"].size(),
                  PhraseKind("\"%1\" must be a list with an answer for each shot"));
  answers.for_each([&](const Field& answer) {
    responses.push_back(answer.parsed(general::parse_response));
    if (const std::optional<Problem> wrong = misfit(responses.back(), rules)) answer.refuse(*wrong);
  });
  return responses;
}

template <class Field>
void read_shot(const Field& shot, std::span<const general::Response> answers, Record& record) {
  general::Game& game = record.game;
  const std::size_t index = game.shots().size();
  const std::string_view name = shot.text_or_empty();
  const std::optional<general::Cell> cell = general::parse_cell(name);
  const std::optional<general::Fleet>& target = record.fleets[game.turn().other()];
  if (!cell || !game.rules().has(*cell)) {
    shot.refuse(problem("shot %1 is %2, which is no cell", index + 1, in_quotes(name)));
  } else if (game.winner()) {
    shot.refuse(problem("shot %1 comes after the last ship was sunk", index + 1));
  } else if (!answers.empty()) {
    game.play(*cell, answers[index]);
  } else if (target) {
    game.fire(*cell, *target);
  } else {
    shot.refuse(problem("shot %1 has neither a fleet nor an answer", index + 1));
  }
}

template <class Field>
void read_shots(const Field& game, const RuleSet& rules, Record& record) {
  const std::vector<general::Response> answers = read_answers(game, rules);
  record.game = general::Game(Side(game["first"].zero_or_one()), rules);
  game["shots"].for_each([&](const Field& shot) { read_shot(shot, answers, record); });
}

template <class Field>
Loss read_loss(const Field& loss) {
  const Field named = loss["reason"];
  named.require(!named.is_null(), PhraseKind("\"%1\" must be given"));
  const std::optional<Reason> reason = kReasonNames.find(named.text());
  if (!reason) loss.refuse(problem("%1 is not a known \"reason\"", in_quotes(named.text())));
  return {reason.value_or(Reason::sunk), std::string(loss["detail"].text_or_empty())};
}

/// Another program's own use of its name must not cost a game.
template <class Field>
void read_both_forfeits(const Field& forfeits, Record& record) {
  if (forfeits.is_null()) return;
  std::optional<Problem> foreign;
  const Field both = forfeits.reporting_to(foreign);
  const PerSide<Loss> losses{read_loss(both.at(0)), read_loss(both.at(1))};
  if (!foreign) record.forfeits = losses;
}

template <class Field>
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

template <class Field>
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

template <class Field>
void read_context(const Field& game, Record& record) {
  record.date = game["date"].text_or_empty();
  record.terms = game["terms"].if_text().value_or("");
  record.repeats_are_misses = game["repeat_shot"].text_or_empty() == "miss";
  record.hinted = game["help"].if_text() == "hint";
  record.remote_opponent = game["opponent"].if_text() == "remote";
  if (!game["keeper"].is_null()) record.keeper = Side(game["keeper"].zero_or_one());
  if (!game["seed"].is_null()) record.seed = game["seed"].number(~std::uint64_t{0});
  if (!game["game"].is_null()) record.number = game["game"].count();
  if (!game["tournament"].is_null()) record.tournament = read_tournament(game["tournament"]);
}

/// As with the forfeits, another program's own use of the name must not cost a game.
template <class Field>
void read_versions(const Field& versions, Record& record) {
  if (versions.is_null()) return;
  std::optional<Problem> foreign;
  const Field both = versions.reporting_to(foreign);
  for (const Side side : kSides)
    record.versions[side] = both.at(side.index()).if_text().value_or("");
}

/// All inlined, since a large report reads a hundred million of these.
template <class Field>
[[gnu::flatten]] void read_times(const Field& times, Record& record) {
  if (times.is_null()) return;
  times.require(times.size() == record.game.shots().size(),
                PhraseKind("\"%1\" must be a number for each shot"));
  record.shot_times.reserve(times.size());
  times.for_each([&record](const Field& time) {
    record.shot_times.emplace_back(time.number(std::numeric_limits<std::int64_t>::max()));
  });
}

inline Problem not_a_game(std::string_view line, bool is_utf8) {
  if (!is_utf8) return problem("the text is not UTF-8; save it as UTF-8");
  if (trimmed(line).starts_with('{')) {
    return problem("the JSON is cut short or damaged; a game must be whole on one line");
  }
  return problem("this is not a game; a record has one JSON object on each line");
}

template <class Node>
Result<Record> read_game(Node root) {
  if (is_newer(root)) {
    return problem("a newer version of Sea Battle wrote this game; upgrade to read it");
  }
  std::optional<Problem> first_problem;
  const BasicJsonField<Node> game(root, "the game", first_problem);
  const RuleSet rules = read_rules(game);
  Record record;
  read_players(game, rules, record);
  read_shots(game, rules, record);
  read_verdict(game, record);
  read_context(game, record);
  read_versions(game["versions"], record);
  read_times(game["times_us"], record);
  if (first_problem) return *first_problem;
  return record;
}

}  // namespace seabattle::record_fields
