#include "report/results.h"

#include <algorithm>
#include <cassert>
#include <functional>
#include <numeric>
#include <stdexcept>

#include "base/text.h"

namespace seabattle::report {
namespace {

/// The first line says what went wrong, and the last often why.
std::string gist(std::string_view detail) {
  const std::size_t first_end = detail.find('\n');
  const std::string first = printable(detail.substr(0, first_end), 400);
  const std::string_view last = detail.substr(detail.rfind('\n') + 1);
  return last.starts_with("| ") ? first + ' ' + printable(last) : first;
}

/// A record need not have any detail.
std::string forfeit_gist(const std::string& name, const Loss& loss) {
  if (!loss.detail.empty()) return gist(loss.detail);
  return name + ": " + std::string(kReasonNames[loss.reason]);
}

bool forfeited(const Record& record, Side side) {
  return record.winner != side && record.reason != Reason::sunk;
}

/// A salvo is one answer, however its time is spread over its shots. All is inlined, since this
/// runs for each shot of each game.
[[gnu::flatten]] void add_times(const Record& record, Side side, Times& times) {
  const std::vector<general::Shot>& shots = record.game.shots();
  const bool salvos = record.game.rules().turn() == Turn::salvo;
  std::chrono::microseconds time{};
  for (std::size_t i = 0; i < record.shot_times.size(); ++i) {
    if (shots[i].shooter != side) continue;
    time += std::min(record.shot_times[i], std::chrono::microseconds::max() - time);
    if (salvos && i + 1 < shots.size() && shots[i + 1].shooter == side) continue;
    times.add(time);
    time = {};
  }
}

/// The same players in another order, in which `order[i]` becomes number i. Gives each one's new
/// number.
std::vector<int> reorder(std::vector<PlayerResults>& players, const std::vector<int>& order) {
  std::vector<int> new_index(order.size());
  std::vector<PlayerResults> ordered;
  ordered.reserve(order.size());
  for (const int old_index : order) {
    new_index[old_index] = static_cast<int>(ordered.size());
    ordered.push_back(std::move(players[old_index]));
  }
  for (PlayerResults& player : ordered) {
    for (HeadToHead& result : player.opponents) result.opponent = new_index[result.opponent];
    std::ranges::sort(player.opponents, {}, &HeadToHead::opponent);
  }
  players = std::move(ordered);
  return new_index;
}

void sort_players(Standings& standings,
                  const std::function<bool(const PlayerResults&, const PlayerResults&)>& before) {
  std::vector<int> order(standings.players.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(
      order, [&](int a, int b) { return before(standings.players[a], standings.players[b]); });
  const std::vector<int> new_index = reorder(standings.players, order);
  for (Sample& sample : standings.samples) {
    for (int& player : sample.players) player = new_index[player];
  }
}

/// The players must be in the order of their ratings.
void give_ranks(std::vector<PlayerResults>& players) {
  constexpr double kRoundingError = 1e-5;  // In Elo.
  std::size_t first_of_tie = 0;
  for (std::size_t i = 0; i < players.size(); ++i) {
    if (players[first_of_tie].rating.elo - players[i].rating.elo > kRoundingError) first_of_tie = i;
    players[i].rank = static_cast<int>(first_of_tie) + 1;
  }
}

}  // namespace

int PlayerResults::forfeits_by(Reason reason) const {
  return forfeits.contains(reason) ? forfeits.at(reason) : 0;
}

std::vector<HeadToHead> PlayerResults::against_first(std::size_t count) const {
  std::vector<HeadToHead> row(count);
  for (const HeadToHead& result : opponents) {
    if (result.opponent < std::ssize(row)) row[result.opponent] = result;
  }
  return row;
}

bool Results::leaves_out(const Record& record) {
  bool found = false;
  for (const std::string& name : record.players) {
    if (!left_out_.contains(name)) continue;
    found = true;
    left_out_seen_.insert(name);
    if (Coverage::is_fixture(record)) coverage_.leave_out(record, name);
  }
  return found;
}

void Results::add(const Record& record) {
  assert(record.game.rules() == standings_.rules);
  if (leaves_out(record)) return;
  const bool is_new =
      Coverage::is_fixture(record) ? coverage_.add(record) : duplicates_.add(record);
  if (!is_new) {
    ++standings_.duplicates;
    return;
  }
  ++standings_.games;
  const PerSide<int> indices{index_of(record.players[Side(0)]), index_of(record.players[Side(1)])};
  const bool keep = most_samples_ > 0 && is_sample(record, indices);
  for (const Side side : kSides) add_side(record, side, indices);
  if (keep) standings_.samples.emplace_back(indices, record);
}

bool Results::is_sample(const Record& record, PerSide<int> indices) {
  const bool is_a_first = std::ranges::any_of(kSides, [&](Side side) {
    const PlayerResults& player = standings_.players[indices[side]];
    return player.games == 0 || (forfeited(record, side) && player.forfeits.empty());
  });
  if (sampled_.size() >= most_samples_ && !is_a_first) return false;
  const int winner = record.winner ? indices[*record.winner] : -1;
  const auto [low, high] = std::ranges::minmax(indices);
  return sampled_.emplace(low, high, winner, record.reason).second;
}

int Results::index_of(const std::string& name) {
  const auto [entry, is_new] = indices_.try_emplace(name, indices_.size());
  if (is_new) {
    if (entry->second == kMostPlayers) {
      throw std::runtime_error("a report takes at most " + counted(kMostPlayers, "player"));
    }
    const std::vector<int> no_cells(standings_.rules.cell_count());
    standings_.players.push_back(
        {.name = printable(name, 80), .ships_at = no_cells, .opening_shots_at = no_cells});
    opponents_.emplace_back();
  }
  return entry->second;
}

void Results::add_side(const Record& record, Side side, PerSide<int> indices) {
  PlayerResults& player = standings_.players[indices[side]];
  ++player.games;
  const bool won = record.winner == side;
  if (won) ++player.wins;
  if (record.winner && indices[side] != indices[side.other()]) {
    HeadToHead& result = opponents_[indices[side]][indices[side.other()]];
    result.opponent = indices[side.other()];
    int& games = won ? result.wins : result.losses;
    ++games;
  }
  if (forfeited(record, side)) {
    const Loss loss = loss_of(record, side);
    if (player.forfeits.empty()) player.first_forfeit = forfeit_gist(player.name, loss);
    ++player.forfeits[loss.reason];
  }
  if (std::ranges::count(record.faults, side, &Fault::player) > 0) ++player.faults;

  if (const std::optional<general::Fleet>& fleet = record.fleets[side]) {
    ++player.fleets;
    for (const general::Ship ship : fleet->ships()) {
      for (int i = 0; i < ship.length(); ++i) ++player.ships_at[fleet->rules().number_of(ship[i])];
    }
  }
  add_shots(record, side, indices);
}

void Results::add_shots(const Record& record, Side side, PerSide<int> indices) {
  PlayerResults& player = standings_.players[indices[side]];
  const RuleSet& rules = standings_.rules;
  const int opening = opening_shots(rules);
  int fired = 0;
  int misses = 0;
  for (const general::Shot& shot : record.game.shots()) {
    if (shot.shooter != side) continue;
    if (fired < opening) ++player.opening_shots_at[rules.number_of(shot.cell)];
    ++fired;
    misses += shot.answer == Answer::miss ? 1 : 0;
  }
  add_times(record, side, player.times);
  if (fired > 0) ++player.openings;
  if (record.reason != Reason::sunk) return;
  const bool won = record.winner == side;
  // Here a loser is stopped after so many shots, however many of them hit. Its own misses would
  // make a good game look short, so take the fewest with which one more shot could have won.
  if (!won && counts_shots(rules)) misses = std::max(fired + 1 - rules.ship_cells(), 0);
  player.as_shooter.add(misses, won);
  standings_.players[indices[side.other()]].as_placer.add(misses, won);
}

Standings Results::standings() && {
  Standings ranked = std::move(standings_);
  for (std::size_t i = 0; i < opponents_.size(); ++i) {
    for (const auto& [opponent, result] : opponents_[i])
      ranked.players[i].opponents.push_back(result);
  }
  // By name first, so that no figure depends on the order of the files.
  sort_players(ranked, [](const auto& a, const auto& b) { return a.name < b.name; });
  std::vector<std::vector<HeadToHead>> results;
  results.reserve(ranked.players.size());
  for (const PlayerResults& player : ranked.players) results.push_back(player.opponents);
  const std::vector<Rating> ratings = rate(results);
  for (std::size_t i = 0; i < ratings.size(); ++i) ranked.players[i].rating = ratings[i];

  sort_players(ranked, [](const auto& a, const auto& b) { return a.rating.elo > b.rating.elo; });
  give_ranks(ranked.players);
  sort_players(ranked, [](const auto& a, const auto& b) {
    return std::tie(a.rank, a.name) < std::tie(b.rank, b.name);
  });

  const std::vector<std::string> names = coverage_.names();
  ranked.title = names.size() == 1 ? names.front() : std::string(kUsualTitle);
  ranked.gaps = coverage_.gaps();
  return ranked;
}

}  // namespace seabattle::report
