#include "saves/saved_shared_game.h"

#include "saves/document.h"

namespace seabattle::saves {
namespace {

bool is_unfinished(const SavedSharedGame& saved) {
  const auto first = general::Fleet::from_ships(saved.rules, saved.progress[Side(0)].ships);
  const auto second = general::Fleet::from_ships(saved.rules, saved.progress[Side(1)].ships);
  if (saved.fleets_ready == 2) return first && second && can_go_on({*first, *second}, saved.shots);
  return saved.shots.empty() && (saved.fleets_ready == 0 || first);
}

SavedSharedGame read_shared_game(const JsonField& object, const RuleSet& rules) {
  SavedSharedGame game{.date = std::string(object["date"].text()),
                       .fleets_ready = static_cast<int>(object["fleets_ready"].number(2)),
                       .shots = read_shots(object["shots"], rules),
                       .rules = rules};
  for (const Side side : kSides) {
    const JsonField player = object["players"].at(side.index());
    game.players[side] = player["name"].text();
    game.progress[side] = read_progress(player, rules);
  }
  object["shots"].require(is_unfinished(game), PhraseKind("\"%1\" has a wrong value"));
  return game;
}

}  // namespace

std::string to_text(const SavedSharedGame& game) {
  Json object;
  object["date"] = game.date;
  object["fleets_ready"] = game.fleets_ready;
  object["shots"] = cell_names(game.shots);
  for (const Side side : kSides) {
    Json& player = object["players"].emplace_back();
    player["name"] = game.players[side];
    write_progress(game.progress[side], game.rules, player);
  }
  return document_text(std::move(object), game.rules);
}

Result<SavedSharedGame, Unreadable> parse_shared_game(std::string_view text) {
  return read_document(text, read_shared_game);
}

}  // namespace seabattle::saves
