#include "report/coverage.h"

#include <algorithm>

#include "base/text.h"

namespace seabattle::report {
namespace {

constexpr std::size_t kMostNamed = 10;

/// The first few of 1 to `last` that are not `seen`: "2, 5, …".
template <class Seen>
std::string absent(int last, Seen seen) {
  std::string numbers;
  std::size_t named = 0;
  for (long number = 1; number <= last && named <= kMostNamed; ++number) {
    if (seen(static_cast<int>(number))) continue;
    if (named > 0) numbers += ", ";
    numbers += named == kMostNamed ? "…" : std::to_string(number);
    ++named;
  }
  return numbers;
}

}  // namespace

Coverage::Tournament& Coverage::tournament_of(const Record& record) {
  const TournamentTag& tag = *record.tournament;
  const auto [entry, is_new] =
      tournaments_.try_emplace({tag.name, *record.seed, tag.terms, tag.gauntlet});
  Tournament& tournament = entry->second;
  if (is_new) tournament.tag = tag;
  tournament.tag.entrants = std::max(tournament.tag.entrants, tag.entrants);
  tournament.tag.games_a_pair = std::max(tournament.tag.games_a_pair, tag.games_a_pair);
  if (tag.shards == tournament.tag.shards) tournament.shards.insert(tag.shard);
  return tournament;
}

void Coverage::leave_out(const Record& record, const std::string& player) {
  tournament_of(record).left_out.insert(player);
}

bool Coverage::add(const Record& record) {
  Tournament& tournament = tournament_of(record);

  const auto& [left, right] = std::minmax(record.players[Side(0)], record.players[Side(1)]);
  tournament.played.try_emplace(right);
  std::uint64_t& word = tournament.played[left][right][*record.number / 64];
  const std::uint64_t bit = std::uint64_t{1} << (*record.number % 64);
  if ((word & bit) != 0) return false;
  word |= bit;
  ++tournament.games;
  return true;
}

std::vector<Coverage::Gap> Coverage::gaps() const {
  std::vector<Gap> gaps;
  for (const auto& [key, tournament] : tournaments_) {
    if (Gap gap = gap_of(tournament); gap.games > 0) gaps.push_back(std::move(gap));
  }
  return gaps;
}

std::vector<std::string> Coverage::names() const {
  std::vector<std::string> names;
  names.reserve(tournaments_.size());
  for (const auto& [key, tournament] : tournaments_)
    names.push_back(printable(tournament.tag.name));
  return names;
}

Coverage::Gap Coverage::gap_of(const Tournament& tournament) {
  const TournamentTag& tag = tournament.tag;
  // The limit keeps the product below in range.
  const long long entrants = std::min(tag.entrants, 50'000) - std::ssize(tournament.left_out);
  if (entrants < 2 || tournament.left_out.contains(tag.gauntlet)) return {};
  const long long pairs = tag.gauntlet.empty() ? entrants * (entrants - 1) / 2 : entrants - 1;
  Gap gap{printable(tag.name), (pairs * tag.games_a_pair) - tournament.games, {}};
  if (gap.games <= 0) return gap;

  const std::string shards =
      absent(tag.shards, [&](int shard) { return tournament.shards.contains(shard); });
  if (!shards.empty()) {
    gap.what.push_back("no game of shard " + shards + " (of " + std::to_string(tag.shards) + ")");
  }
  if (const auto unseen = entrants - std::ssize(tournament.played); unseen > 0) {
    gap.what.push_back("no game of " + counted(unseen, "entrant"));
  }
  for (auto left = tournament.played.begin(); left != tournament.played.end(); ++left) {
    auto [right, end] = std::pair(std::next(left), tournament.played.end());
    // In a gauntlet the others meet only its bot, and a pair is kept under its earlier name.
    if (!tag.gauntlet.empty() && left->first > tag.gauntlet) break;
    if (!tag.gauntlet.empty() && left->first < tag.gauntlet) {
      std::tie(right, end) = tournament.played.equal_range(tag.gauntlet);
    }
    for (; right != end; ++right) {
      const auto pair = left->second.find(right->first);
      const std::string games = absent(tag.games_a_pair, [&](int number) {
        return pair != left->second.end() && pair->second.contains(number / 64) &&
               ((pair->second.at(number / 64) >> (number % 64)) & 1U) != 0;
      });
      if (games.empty()) continue;
      if (gap.what.size() >= kMostNamed) {
        gap.what.emplace_back("and more");
        return gap;
      }
      gap.what.push_back(printable(left->first) + " against " + printable(right->first) +
                         ": game " + games);
    }
  }
  return gap;
}

}  // namespace seabattle::report
