#include "engine/appraisal.h"

namespace seabattle {

Performance performance(const Game& game, std::span<const ShotReview> reviews, Side shooter) {
  Performance sum;
  for (std::size_t i = 0; i < reviews.size(); ++i) {
    const Shot& shot = game.shots()[i];
    if (shot.shooter != shooter) continue;
    ++sum.shots;
    sum.hits += shot.answer == Answer::miss ? 0 : 1;
    sum.wasted += reviews[i].wasted() ? 1 : 0;
    sum.expected_hits += reviews[i].chance;
    sum.possible_hits += reviews[i].best_chance;
  }
  return sum;
}

std::optional<int> misses_in_one_game(const Fleet& fleet, const EngineOptions& shooter,
                                      const std::stop_token& stop) {
  Engine engine(shooter);
  Position known;
  while (known.afloat().total() > 0) {
    if (stop.stop_requested()) return std::nullopt;
    const Cell shot = engine.choose_shot(known).value();
    known.record(shot, fleet.answer(shot, known.fired()));
  }
  return known.misses().size();
}

std::optional<double> misses_to_sink(const Fleet& fleet, const std::stop_token& stop) {
  constexpr int kGames = 32;
  int total = 0;
  for (std::uint64_t seed = 0; seed < kGames; ++seed) {
    const std::optional<int> misses = misses_in_one_game(fleet, {.seed = seed}, stop);
    if (!misses) return std::nullopt;
    total += *misses;
  }
  return static_cast<double>(total) / kGames;
}

}  // namespace seabattle
