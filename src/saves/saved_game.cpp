#include "saves/saved_game.h"

#include "saves/document.h"

namespace seabattle::saves {
namespace {

bool is_unfinished(const SavedGame& saved) {
  if (!saved.enemy_fleet) return saved.shots.empty();
  const Result<general::Fleet> own = general::Fleet::from_cells(saved.progress.ships);
  return own && can_go_on({*own, *saved.enemy_fleet}, saved.shots);
}

SavedGame read_saved_game(const JsonField& object) {
  const auto find_level = [](std::string_view name) { return kLevelNames.find(name); };
  SavedGame game{.level = object["level"].parsed(find_level),
                 .date = std::string(object["date"].if_text().value_or("")),
                 .progress = read_progress(object),
                 .shots = read_shots(object["shots"]),
                 .hinted = object["hinted"].flag()};
  if (object["enemy"].is_present()) game.enemy_fleet = read_fleet(object["enemy"]);
  object["shots"].require(is_unfinished(game), PhraseKind("\"%1\" has a wrong value"));
  return game;
}

}  // namespace

std::string to_text(const SavedGame& game) {
  Json object;
  object["level"] = std::string(kLevelNames[game.level]);
  object["date"] = game.date;
  object["shots"] = cell_names(game.shots);
  if (game.enemy_fleet) object["enemy"] = game.enemy_fleet->digits();
  if (game.hinted) object["hinted"] = true;
  write_progress(game.progress, object);
  return document_text(std::move(object));
}

Result<SavedGame, Unreadable> parse_saved_game(std::string_view text) {
  return read_document(text, read_saved_game);
}

}  // namespace seabattle::saves
