#include "play/past_games.h"

#include "engine/general/counting/counter.h"
#include "play/notation.h"
#include "record/record_reader.h"
#include "rules/general/classic.h"

namespace seabattle::play {
namespace {

std::string_view last_lines(std::string_view text, int count) {
  std::string_view earlier = text;
  if (earlier.ends_with('\n')) earlier.remove_suffix(1);
  for (int line = 0; line < count; ++line) {
    const std::size_t end = earlier.rfind('\n');
    if (end == std::string_view::npos) return text;
    earlier = earlier.substr(0, end);
  }
  return text.substr(earlier.size() + 1);
}

bool is_between_computer_and(std::string_view player, const Record& game) {
  return game.keeper && game.players[*game.keeper] == player &&
         is_computer(game, game.keeper->other());
}

/// A keeper's record always has their own fleet. It has the other's too only if the game reached
/// its audit, where each side shows its own.
bool showed_both_fleets(const Record& game) { return game.fleets[Side(0)] && game.fleets[Side(1)]; }

PastGame as_the_computer_saw(const Record& game) {
  const Side person = game.keeper.value();
  const CellSet ships = general::to_classic(game.fleets[person].value().cells());
  const CellSet fired = general::to_classic(game.game.view(person.other()).fired());
  // The audit has shown the ships that it did not find, so all count as sunk.
  PastGame past{.enemy_field = Position(fired - ships, {}, ships),
                .own_fleet = general::to_classic(game.fleets[person.other()].value())};
  for (const general::Shot& shot : game.game.shots()) {
    if (shot.shooter == person) past.enemy_shots.push_back(general::to_classic(shot.cell));
  }
  return past;
}

}  // namespace

std::vector<PastGame> past_games(std::string_view history, std::string_view player,
                                 std::string_view since) {
  std::vector<PastGame> games;
  RecordReader reader(last_lines(history, kRecentGames));
  while (const std::optional<Result<Record>> line = reader.next()) {
    if (!*line) continue;  // The history's own screen reports it.
    const Record& game = **line;
    if (!is_between_computer_and(player, game) || game.date < since) continue;
    if (!general::has_classic_fleet(game.game.rules()) || !showed_both_fleets(game)) continue;
    games.push_back(as_the_computer_saw(game));
  }
  return games;
}

}  // namespace seabattle::play
