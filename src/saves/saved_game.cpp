#include "saves/saved_game.h"

#include "rules/game.h"
#include "saves/document.h"

namespace seabattle::saves {
namespace {

/// Whether the shots are new ones that leave the game unfinished.
bool can_go_on(const SavedGame& saved) {
  if (!saved.enemy_fleet) return saved.shots.empty();
  const Result<Fleet> own = Fleet::from_cells(saved.progress.ships);
  if (!own) return false;
  Game game(Side(0));
  for (const Cell shot : saved.shots) {
    if (game.repeats(shot)) return false;
    game.fire(shot, game.turn() == Side(0) ? *saved.enemy_fleet : *own);
    if (game.winner()) return false;
  }
  return true;
}

SavedGame read_saved_game(const JsonField& object) {
  const auto find_level = [](std::string_view name) { return kLevelNames.find(name); };
  SavedGame game{.level = object["level"].parsed(find_level),
                 .date = std::string(object["date"].if_text().value_or("")),
                 .progress = read_progress(object)};
  object["shots"].for_each(
      [&game](const JsonField& shot) { game.shots.push_back(shot.parsed(parse_cell)); });
  if (object["enemy"].is_present()) {
    const Result<Fleet> enemy = Fleet::from_digits(object["enemy"].text());
    if (enemy) {
      game.enemy_fleet = *enemy;
    } else {
      object.refuse(enemy.error());
    }
  }
  object["shots"].require(can_go_on(game), PhraseKind("\"%1\" has a wrong value"));
  return game;
}

}  // namespace

std::string to_text(const SavedGame& game) {
  Json object;
  object["level"] = std::string(kLevelNames[game.level]);
  object["date"] = game.date;
  object["shots"] = cell_names(game.shots);
  if (game.enemy_fleet) object["enemy"] = game.enemy_fleet->digits();
  write_progress(game.progress, object);
  return document_text(std::move(object));
}

Result<SavedGame, Unreadable> parse_saved_game(std::string_view text) {
  return read_document(text, read_saved_game);
}

}  // namespace seabattle::saves
