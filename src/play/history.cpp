#include "play/history.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "play/commentary.h"

namespace seabattle::play {

std::vector<OpponentStats> opponent_stats(std::span<const Record> games) {
  std::map<std::pair<std::string, bool>, OpponentStats> by_name;
  for (const Record& game : games) {
    if (!game.keeper) continue;
    const Side own = *game.keeper;
    const bool computer = is_computer(game, own.other());
    OpponentStats& stats = by_name[{game.players[own.other()], computer}];
    stats.is_computer = computer;
    stats.opponent = game.players[own.other()];
    ++stats.games;
    stats.wins += game.winner == own ? 1 : 0;
    stats.losses += game.winner == own.other() ? 1 : 0;
    if (game.winner == own && game.reason == Reason::sunk && !game.hinted) {
      stats.misses.push_back(game.game.misses(own));
    }
  }
  std::vector<OpponentStats> all;
  all.reserve(by_name.size());
  for (auto& [name, stats] : by_name) all.push_back(std::move(stats));
  std::ranges::stable_sort(all, std::greater(), &OpponentStats::games);
  return all;
}

TableRow opponent_headings() {
  return {phrase("Opponent"), phrase("Games"),           phrase("Won"),
          phrase("Lost"),     phrase("Misses in a win"), phrase("Fewest misses")};
}

TableRow opponent_row(const OpponentStats& stats) {
  const std::vector<int>& misses = stats.misses;
  const Phrase none = verbatim("—");
  const double total = std::accumulate(misses.begin(), misses.end(), 0.0);
  return {
      player_name(stats.opponent, stats.is_computer),
      joined({stats.games}),
      joined({stats.wins, " (", percentage(static_cast<double>(stats.wins) / stats.games), ")"}),
      joined({stats.losses}),
      misses.empty() ? none : with_one_decimal(total / static_cast<double>(misses.size())),
      misses.empty() ? none : joined({std::ranges::min(misses)})};
}

TableRow game_headings() {
  return {phrase("Player"), phrase("Opponent"), phrase("Result"), phrase("Ships left")};
}

TableRow game_row(const Record& game) {
  const Side left = game.keeper.value_or(Side(0));
  const auto afloat = [&game](Side owner) {
    return game.game.view(owner.other()).afloat().total();
  };
  const Phrase hint = game.hinted ? joined({" (", phrase("with the hint"), ")"}) : nothing();
  return {joined({player_name(game, left), hint}), player_name(game, left.other()), result(game),
          joined({afloat(left), " : ", afloat(left.other())})};
}

}  // namespace seabattle::play
