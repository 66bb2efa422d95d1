#include "arena/tournament/tournament.h"

#include <fmt/format.h>

#include <algorithm>

#include "arena/referee/short_seed.h"
#include "base/random.h"
#include "base/text.h"

namespace seabattle::arena {
namespace {

constexpr Side kLeft(0);
constexpr Side kRight(1);

/// Part of the record format: resuming and merging compare these words letter for letter.
std::string describe(const RefereeSettings& settings, bool sandboxed) {
  return fmt::format(
      "{} ms, {}{}{}", settings.time_limit.count(),
      settings.strict ? "strict" : fmt::format("{} ms to start", settings.startup.count()),
      settings.repeats_are_misses ? ", repeats miss" : "", sandboxed ? ", sandbox" : "");
}

}  // namespace

Tournament::Tournament(TournamentPlan plan)
    : plan_(std::move(plan)),
      tag_{.name = plan_.name,
           .terms = describe(plan_.settings, plan_.sandboxed),
           .entrants = static_cast<int>(plan_.bots.size()),
           .games_a_pair = plan_.games_a_pair,
           .gauntlet = plan_.gauntlet ? plan_.bots.front().name : "",
           .shard = plan_.shard,
           .shards = plan_.shards},
      played_(plan_.bots.size() * plan_.bots.size() * plan_.games_a_pair) {
  std::ranges::sort(plan_.bots, {}, &BotCommand::name);
  for (int i = 0; i < tag_.entrants; ++i) index_[plan_.bots[i].name] = i;
}

std::optional<Problem> Tournament::note(const Record& record) {
  const std::string pair =
      in_quotes(record.players[kLeft]) + " against " + in_quotes(record.players[kRight]);
  if (!record.tournament || !record.seed || record.number.value_or(0) < 1) {
    return Problem{"it holds a game of no tournament, " + pair};
  }
  if (const std::optional<std::string> why = difference(record)) {
    return Problem{"it holds another tournament, " + in_quotes(record.tournament->name) + ", " +
                   *why};
  }
  tag_.name = record.tournament->name;
  plan_.seed = record.seed;
  const auto [left, right] =
      std::minmax(index_.at(record.players[kLeft]), index_.at(record.players[kRight]));
  played_[slot({{left, right}, *record.number})] = true;
  return std::nullopt;
}

std::optional<std::string> Tournament::difference(const Record& record) const {
  const TournamentTag& theirs = *record.tournament;
  if (plan_.seed && plan_.seed != record.seed) return fmt::format("whose seed is {}", *record.seed);
  if (!tag_.name.empty() && tag_.name != theirs.name) return "and not " + in_quotes(tag_.name);
  if (tag_.terms != theirs.terms) {
    return "played with " + in_quotes(theirs.terms) + " and not " + in_quotes(tag_.terms);
  }
  if (tag_.gauntlet != theirs.gauntlet) {
    return theirs.gauntlet.empty() ? "a round robin"
                                   : "a gauntlet of " + in_quotes(theirs.gauntlet);
  }
  if (std::max(theirs.games_a_pair, *record.number) > tag_.games_a_pair) {
    return "with " + counted(theirs.games_a_pair, "game") + " a pair";
  }
  for (const std::string& name : record.players) {
    if (!index_.contains(name))
      return "in which " + in_quotes(name) + " plays, who is not entered now";
  }
  return std::nullopt;
}

std::vector<Tournament::Fixture> Tournament::start() {
  // Shards cannot agree on a random seed.
  if (!plan_.seed) plan_.seed = plan_.shards > 1 ? 0 : short_seed();
  if (tag_.name.empty()) tag_.name = fmt::format("Tournament {}", *plan_.seed);

  std::vector<Fixture> left_to_play;
  size_ = 0;
  for (int number = 1; number <= plan_.games_a_pair; ++number) {
    // By distance, so that the games running at one time have different bots.
    for (int distance = 1; distance < tag_.entrants; ++distance) {
      for (int left = 0; left + distance < tag_.entrants; ++left) {
        const Fixture fixture{{left, left + distance}, number};
        if (!is_scheduled(fixture)) continue;
        ++size_;
        if (!played_[slot(fixture)]) left_to_play.push_back(fixture);
      }
    }
  }
  return left_to_play;
}

Record Tournament::play(const Fixture& fixture, const platform::Stop& stop) const {
  // An odd game out goes to each bot in about half of its pairs.
  const bool odd_one_out = fixture.number == plan_.games_a_pair && fixture.number % 2 == 1;
  const int opener = odd_one_out ? static_cast<int>(pair_hash(fixture) >> 63U) : fixture.number - 1;
  const Pairing pairing{
      .bots = {plan_.bots[fixture.bots[kLeft]], plan_.bots[fixture.bots[kRight]]},
      .first = Side(opener % 2),
      .seed = derived_seed(derived_seed(*plan_.seed, pair_hash(fixture)), fixture.number),
      .failed_start_loses = true};
  Record record = referee_game(pairing, plan_.settings, stop);
  record.seed = plan_.seed;
  record.number = fixture.number;
  record.tournament = tag_;
  return record;
}

std::size_t Tournament::slot(const Fixture& fixture) const {
  const std::size_t pair = (fixture.bots[kLeft] * plan_.bots.size()) + fixture.bots[kRight];
  return (pair * plan_.games_a_pair) + fixture.number - 1;
}

std::uint64_t Tournament::pair_hash(const Fixture& fixture) const {
  return derived_seed(stable_hash(plan_.bots[fixture.bots[kLeft]].name),
                      stable_hash(plan_.bots[fixture.bots[kRight]].name));
}

bool Tournament::is_scheduled(const Fixture& fixture) const {
  const auto runs_gauntlet = [this](int bot) { return plan_.bots[bot].name == tag_.gauntlet; };
  if (plan_.gauntlet && std::ranges::none_of(fixture.bots, runs_gauntlet)) return false;
  const auto offset = static_cast<long>(pair_hash(fixture) % plan_.shards);
  return (offset + fixture.number) % plan_.shards == plan_.shard - 1;
}

}  // namespace seabattle::arena
