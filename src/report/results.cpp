#include "report/results.h"

#include <algorithm>
#include <cmath>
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

}  // namespace

void Results::add(Record record) {
  if (!coverage_.add(record)) {
    ++standings_.duplicates;
    return;
  }
  ++standings_.games;
  const PerSide<int> indices{index_of(record.players[Side(0)]), index_of(record.players[Side(1)])};
  for (const Side side : kSides) add_side(record, side, indices);

  const int winner = record.winner ? indices[*record.winner] : -1;
  const auto [low, high] = std::ranges::minmax(indices);
  if (keep_samples_ && sampled_.emplace(low, high, winner, record.reason).second) {
    record.shot_times = std::vector<std::chrono::microseconds>();
    standings_.samples.push_back({indices, std::move(record)});
  }
}

int Results::index_of(const std::string& name) {
  const auto [entry, is_new] = indices_.try_emplace(name, indices_.size());
  if (is_new) {
    if (entry->second == kMostPlayers) {
      throw std::runtime_error("a report takes at most " + counted(kMostPlayers, "player"));
    }
    standings_.players.push_back({.name = printable(name, 80)});
    standings_.wins.emplace_back(kMostPlayers);
  }
  return entry->second;
}

void Results::add_side(const Record& record, Side side, PerSide<int> indices) {
  PlayerResults& player = standings_.players[indices[side]];
  ++player.games;
  const bool won = record.winner == side;
  if (won) {
    ++player.wins;
    ++standings_.wins[indices[side]][indices[side.other()]];
  } else if (record.reason != Reason::sunk) {
    ++player.forfeits[record.reason];
    if (player.first_forfeit.empty()) player.first_forfeit = gist(record.detail);
  }
  if (std::ranges::count(record.faults, side, &Fault::player) > 0) ++player.faults;

  if (const std::optional<Fleet>& fleet = record.fleets[side]) {
    ++player.fleets;
    for (const Cell cell : fleet->cells()) ++player.ships_at[cell];
  }

  const std::vector<Shot>& shots = record.game.shots();
  int fired = 0;
  int misses = 0;
  for (std::size_t i = 0; i < shots.size(); ++i) {
    if (shots[i].shooter != side) continue;
    if (fired++ < kOpeningShots) ++player.opening_shots_at[shots[i].cell];
    misses += shots[i].answer == Answer::miss ? 1 : 0;
    if (!record.shot_times.empty()) player.times.add(record.shot_times[i]);
  }
  if (fired > 0) ++player.openings;
  if (record.reason == Reason::sunk) {
    player.as_shooter.add(misses, won);
    standings_.players[indices[side.other()]].as_placer.add(misses, won);
  }
}

Standings Results::standings() && {
  Standings ranked = std::move(standings_);
  const std::vector<PlayerResults> players = std::move(ranked.players);
  const std::vector<std::vector<int>> wins = std::move(ranked.wins);
  const std::vector<Rating> ratings = rate(wins);

  std::vector<int> order(players.size());
  std::iota(order.begin(), order.end(), 0);
  // Rounded, so that equal results tie by name and not by the order of the files.
  std::ranges::sort(order, {}, [&](int i) {
    return std::pair(-std::llround(ratings[i].elo * 100), std::string_view(players[i].name));
  });

  ranked.players = {};
  ranked.wins = {};
  std::vector<int> rank_of(players.size());
  for (const int index : order) {
    rank_of[index] = static_cast<int>(ranked.players.size());
    ranked.players.push_back(players[index]);
    ranked.players.back().rating = ratings[index];
    std::vector<int>& row = ranked.wins.emplace_back();
    for (const int other : order) row.push_back(wins[index][other]);
  }
  for (Standings::Sample& sample : ranked.samples) {
    for (int& player : sample.players) player = rank_of[player];
  }

  const std::vector<std::string> names = coverage_.names();
  ranked.title = names.size() == 1 ? names.front() : "Sea Battle results";
  ranked.gaps = coverage_.gaps();
  return ranked;
}

}  // namespace seabattle::report
