#include "engine/memory/memory_file.h"

#include "base/json.h"
#include "base/phrase.h"
#include "base/text.h"
#include "platform/shared_file.h"

namespace seabattle {
namespace {

constexpr int kFormat = 1;
constexpr std::size_t kLargestFile = std::size_t{1} << 20U;

/// Empty for anything but a string.
std::string text_of(const Json& value) { return value.is_string() ? value.get<std::string>() : ""; }

Result<PastGame> game_from(const Json& entry) {
  if (!entry.is_object()) return problem("it is not an object");
  const auto field = Position::from_marks(text_of(entry.value("enemy_field", Json())));
  if (!field) return problem("\"enemy_field\" is not 100 marks, each . o x or #");
  PastGame game{.enemy_field = *field};

  if (const Json digits = entry.value("own_fleet", Json()); !digits.is_null()) {
    const Result<Fleet> fleet = Fleet::from_digits(text_of(digits));
    if (!fleet) return problem("in \"own_fleet\", %1", fleet.error());
    game.own_fleet = *fleet;
  }

  const Json shots = entry.value("enemy_shots", Json::array());
  if (!shots.is_array()) return problem("\"enemy_shots\" is not a list");
  for (const Json& shot : shots) {
    const std::optional<Cell> cell = parse_cell(text_of(shot));
    if (!cell) return problem("%1 is not a shot such as \"A 5\"", printable(json_line(shot), 20));
    game.enemy_shots.push_back(*cell);
  }
  return game;
}

Json entry_for(const PastGame& game) {
  Json shots = Json::array();
  for (const Cell shot : game.enemy_shots) shots.push_back(to_string(shot));
  return {{"enemy_field", game.enemy_field.marks()},
          {"own_fleet", game.own_fleet ? Json(game.own_fleet->digits()) : Json()},
          {"enemy_shots", shots}};
}

Result<Json> document_from(std::string_view text) {
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
    return Json{{"format", kFormat}, {"games", Json::array()}};
  }
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    return problem("it is in UTF-16; save it as UTF-8");
  }
  return parse_json(text);
}

Result<std::vector<PastGame>> games_from(const Json& document) {
  if (!document.contains("format") || !document.contains("games")) {
    return problem("it lacks %1 or %2, so it is no memory file", in_quotes("format"),
                   in_quotes("games"));
  }
  if (document["format"] != kFormat) {
    return problem("its format is %1, and this version reads only the number %2",
                   printable(json_line(document["format"]), 20), kFormat);
  }
  if (!document["games"].is_array()) return problem("\"games\" is not a list");
  std::vector<PastGame> games;
  for (const Json& entry : document["games"]) {
    const Result<PastGame> game = game_from(entry);
    if (!game) return problem("game %1: %2", games.size() + 1, game.error());
    games.push_back(*game);
  }
  if (games.size() > kMostRememberedGames) {
    games.erase(games.begin(), games.end() - kMostRememberedGames);
  }
  return games;
}

// It edits the document, so fields that a later version adds survive an earlier one.
Result<std::string> with_game(const std::string& text, const PastGame& game) {
  Result<Json> document = document_from(text);
  if (!document) return document.error();
  if (const auto known = games_from(*document); !known) return known.error();
  Json& games = (*document)["games"];
  games.push_back(entry_for(game));
  if (games.size() > kMostRememberedGames) {
    games.erase(games.begin(), games.end() - kMostRememberedGames);
  }
  return json_line(*document) + '\n';
}

}  // namespace

Result<std::vector<PastGame>> read_memory(const std::string& path) {
  const Result<std::string> text = platform::read_shared_file(path, kLargestFile);
  if (!text) return text.error();
  const Result<Json> document = document_from(*text);
  if (!document) return document.error();
  return games_from(*document);
}

std::optional<Problem> add_to_memory(const std::string& path, const PastGame& game) {
  return platform::edit_shared_file(path, kLargestFile,
                                    [&](const std::string& text) { return with_game(text, game); });
}

}  // namespace seabattle
