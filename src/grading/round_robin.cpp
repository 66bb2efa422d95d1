#include "grading/round_robin.h"

#include <algorithm>
#include <set>

#include "arena/referee/game_pool.h"

namespace seabattle::grading {

RoundRobin::RoundRobin(const arena::TournamentPlan& plan, std::filesystem::path folder)
    : tournament_(plan),
      seed_(plan.seed.value()),
      rules_(plan.settings.rules),
      folder_(std::move(folder)) {
  for_each_current_game([this](const Record& game) { std::ignore = tournament_.note(game); });
}

void RoundRobin::play(RecordLog& log, int jobs, const platform::Stop& stop,
                      const std::function<void()>& on_game) {
  const auto play_one = [&](int /*index*/) -> arena::ResultHandler {
    return [&, game = tournament_.play(tournament_.next_fixture(), stop)] {
      log.append(game);
      on_game();
    };
  };
  arena::play_games(size() - played(), jobs, stop, play_one, arena::Order::as_finished);
}

report::Standings RoundRobin::standings() const {
  constexpr std::size_t kMostReplays = 1000;  // So that the page opens on a phone.
  report::Results results(kMostReplays, {}, rules_);
  for_each_current_game([&results](const Record& game) { results.add(game); });
  return std::move(results).standings();
}

long long RoundRobin::games_of_all_shards() const {
  const long long entrants = tournament_.tag().entrants;
  return entrants * (entrants - 1) / 2 * tournament_.tag().games_a_pair;
}

void RoundRobin::for_each_current_game(const std::function<void(Record&)>& visit) const {
  std::set<std::filesystem::path> records;
  for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
    if (entry.path().extension() == ".jsonl") records.insert(entry);
  }
  const TournamentTag& ours = tournament_.tag();
  for (const std::filesystem::path& path : records) {
    for_each_game(path, [&](Record& game) {
      const bool is_current = std::ranges::all_of(kSides, [&](Side side) {
        return tournament_.version_of(game.players[side]) == game.versions[side];
      });
      const bool is_ours = game.tournament && game.tournament->terms == ours.terms &&
                           game.seed == seed_ && game.game.rules() == rules_;
      if (!is_current || !is_ours || game.number > ours.games_a_pair) return;
      game.tournament = ours;  // The class may have had another size then.
      visit(game);
    });
  }
}

}  // namespace seabattle::grading
