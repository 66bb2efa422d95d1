#include "play/history.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <ranges>

#include "play/commentary.h"
#include "play/rule_wording.h"

namespace seabattle::play {

std::vector<RuleSet> rule_sets_played(std::span<const Record> games) {
  std::vector<RuleSet> all;
  for (const Record& game : std::views::reverse(games)) {
    const RuleSet& rules = game.game.rules();
    if (game.keeper && std::ranges::find(all, rules) == all.end()) all.push_back(rules);
  }
  return all;
}

std::vector<OpponentStats> opponent_stats(std::span<const Record> games, const RuleSet& rules) {
  std::map<std::pair<std::string, bool>, OpponentStats> by_name;
  for (const Record& game : games) {
    if (!game.keeper || game.game.rules() != rules) continue;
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

bool has_other_rules(std::span<const Record> games) {
  return std::ranges::any_of(games,
                             [](const Record& game) { return !game.game.rules().is_classic(); });
}

TableRow game_headings(bool with_rules) {
  TableRow row{phrase("Player"), phrase("Opponent"), phrase("Result"), phrase("Ships left")};
  if (with_rules) row.push_back(phrase("Rules"));
  return row;
}

TableRow game_row(const Record& game, bool with_rules) {
  const Side left = game.keeper.value_or(Side(0));
  const auto afloat = [&game](Side owner) { return game.game.view(owner.other()).ships_afloat(); };
  const Phrase hint = game.hinted ? joined({" (", phrase("with the hint"), ")"}) : nothing();
  TableRow row{joined({player_name(game, left), hint}), player_name(game, left.other()),
               result(game), joined({afloat(left), " : ", afloat(left.other())})};
  if (with_rules) row.push_back(rules_title(game.game.rules()));
  return row;
}

}  // namespace seabattle::play
