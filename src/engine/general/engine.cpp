#include "engine/general/engine.h"

#include "engine/general/expert/placer.h"
#include "engine/general/expert/shooter.h"
#include "engine/general/simple_shooters.h"
#include "rules/general/classic.h"

namespace seabattle::general {

class Engine::State {
 public:
  explicit State(const EngineOptions& options)
      : classic(options), level_(options.level), random_(derived_seed(options.seed, 1)) {}

  Fleet place_fleet(const RuleSet& rules) {
    if (!has_classic_fleet(rules)) {
      return level_ == Level::expert ? hidden_fleet(rules, counter_, random_)
                                     : uniform_fleet(rules, random_);
    }
    const Fleet fleet = classic.place_fleet();
    std::vector<Ship> ships(fleet.ships().begin(), fleet.ships().end());
    // Their order gives them their letters, which must say nothing of where they lie.
    for (int i = 1; i < std::ssize(ships); ++i) std::swap(ships[i], ships[random_.below(i + 1)]);
    return *Fleet::from_ships(rules, ships);
  }

  std::vector<Cell> choose_shots(const Position& position, int count) {
    CellSet left = position.unfired();
    count = std::min(count, left.size());
    if (count == 1 && is_classic_enough(position)) {
      return {classic.choose_shot(to_classic(position)).value()};
    }
    std::vector<Cell> shots;
    if (level_ == Level::expert) {
      shots = expert_shots(position, count, tuned_shooter(position.rules()), counter_, random_);
    }
    for (const Cell shot : shots) left.erase(shot);

    // Where a level sees no more cells worth a shot, a simpler one goes on.
    const auto take = [&](Level level, const auto& liking_of) {
      if (level_ < level || std::ssize(shots) >= count) return;
      const Liking liking = liking_of();
      while (std::ssize(shots) < count) {
        const CellSet best = best_liked(liking, left);
        if (best.empty()) return;
        shots.push_back(random_.pick(best));
        left.erase(shots.back());
      }
    };
    if (level_ == Level::hard) {
      take(Level::hard,
           [&] { return chances(exact_belief(position, counter_).value_or(Belief())); });
    }
    take(Level::medium, [&] { return density(position); });
    take(Level::easy, [&] { return plain_liking(position); });
    take(Level::easy, [] { return Liking::filled(1); });
    return shots;
  }

  seabattle::Engine classic;

 private:
  /// Whether the position says no more than a classic one would.
  static bool is_classic_enough(const Position& position) {
    const bool has_named_hits = position.rules().tell() == Tell::ship && !position.hits().empty();
    return has_classic_fleet(position.rules()) && !has_named_hits;
  }

  Level level_;
  Random random_;
  Counter counter_;
};

Engine::Engine(const EngineOptions& options) : state_(std::make_unique<State>(options)) {}
Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

void Engine::study(std::span<const PastGame> games) { state_->classic.study(games); }
Fleet Engine::place_fleet(const RuleSet& rules) { return state_->place_fleet(rules); }

std::vector<Cell> Engine::choose_shots(const Position& position, int count) {
  return state_->choose_shots(position, count);
}

std::optional<Cell> Engine::choose_shot(const Position& position) {
  const std::vector<Cell> shots = choose_shots(position, 1);
  return shots.empty() ? std::nullopt : std::optional(shots.front());
}

}  // namespace seabattle::general
