#include "saves/saved_game.h"

#include "saves/document.h"

namespace seabattle::saves {
namespace {

bool is_unfinished(const SavedGame& saved) {
  if (!saved.enemy_fleet) return saved.shots.empty();
  const Result<general::Fleet> own = general::Fleet::from_ships(saved.rules, saved.progress.ships);
  return own && can_go_on({*own, *saved.enemy_fleet}, saved.shots);
}

SavedGame read_saved_game(const JsonField& object, const RuleSet& rules) {
  const auto find_level = [](std::string_view name) { return kLevelNames.find(name); };
  SavedGame game{.level = object["level"].parsed(find_level),
                 .date = std::string(object["date"].if_text().value_or("")),
                 .progress = read_progress(object, rules),
                 .shots = read_shots(object["shots"], rules),
                 .hinted = object["hinted"].flag(),
                 .rules = rules};
  if (object["enemy"].is_present()) game.enemy_fleet = read_fleet(object["enemy"], rules);
  object["shots"].require(is_unfinished(game), PhraseKind("\"%1\" has a wrong value"));
  return game;
}

}  // namespace

std::string to_text(const SavedGame& game) {
  Json object;
  object["level"] = std::string(kLevelNames[game.level]);
  object["date"] = game.date;
  object["shots"] = cell_names(game.shots);
  if (game.enemy_fleet) object["enemy"] = game.enemy_fleet->marks();
  if (game.hinted) object["hinted"] = true;
  write_progress(game.progress, game.rules, object);
  return document_text(std::move(object), game.rules);
}

Result<SavedGame, Unreadable> parse_saved_game(std::string_view text) {
  return read_document(text, read_saved_game);
}

}  // namespace seabattle::saves
