#include "tune/training_fleets.h"

#include <fmt/format.h>

#include <utility>

#include "engine/regions.h"

namespace seabattle::tuning {

namespace {

constexpr int kHidersLife = 18;
constexpr double kReplayedShare = 0.35;         // Of the bred fleets.
constexpr std::size_t kLeastToReplay = 15'000;  // Or the first, weak hiders would be most of them.
constexpr std::size_t kMostToReplay = 200'000;

Target with_other_singles(Target target, Random& random) {
  const CellSet long_ships = without_singles(target.fleet.cells());
  // Its own singles show that fresh ones fit.
  target.fleet = with_fresh_singles(long_ships, target.single_cells, random)->fleet;
  return target;
}

}  // namespace

TrainingFleets::TrainingFleets(const Setup& setup, Random& random)
    : sources_(fleet_sources(setup.placer, setup.only)),
      adversary_(kHidersLife, random),
      misses_(sources_.size() + 1) {
  double total = 0;
  for (const FleetSource& source : sources_) {
    shares_.push_back(source.share * (100 - setup.adversary_percent));
    total += source.share;
  }
  shares_.push_back(total * setup.adversary_percent);
}

std::vector<TrainingFleets::Draw> TrainingFleets::draw_batch(int games, Random& random) {
  adversary_.renew(random);
  std::vector<Draw> draws(games);
  for (Draw& draw : draws) {
    draw = {.source = random.weighted(shares_), .seed = random.next()};
    if (draw.source == std::ssize(sources_)) draw_bred(draw, random);
  }
  return draws;
}

void TrainingFleets::draw_bred(Draw& draw, Random& random) const {
  if (bred_.size() >= kLeastToReplay && random.unit() < kReplayedShare) {
    draw.replayed = bred_[random.below(static_cast<int>(bred_.size()))];
  } else {
    draw.hider = adversary_.next_hider(random);
  }
}

Target TrainingFleets::target_of(const Draw& draw) const {
  Random random(derived_seed(draw.seed, 1));
  if (draw.hider) return adversary_.target_of(*draw.hider, random);
  if (draw.replayed) return with_other_singles(*draw.replayed, random);
  return sources_[draw.source].draw(random);
}

void TrainingFleets::report(const Draw& draw, const Target& target, const Outcome& outcome) {
  if (!draw.replayed) misses_[draw.source].add(outcome.misses);
  if (draw.hider) {
    if (bred_.size() == kMostToReplay) bred_.pop_front();
    bred_.push_back(target);
    return adversary_.report(*draw.hider, outcome);
  }
  // The shooter soon sees through a fleet that keeps off the rim, which no sum over places
  // predicts.
  if (target.fleet.cells().meets(CellSet::rim())) adversary_.observe(target.fleet, outcome.misses);
}

std::string TrainingFleets::progress() {
  std::string text;
  for (std::size_t i = 0; i < misses_.size(); ++i) {
    const Mean misses = std::exchange(misses_[i], {});
    if (misses.count() == 0) continue;
    text +=
        fmt::format("  {} {:.2f}", i < sources_.size() ? sources_[i].name : "bred", misses.value());
  }
  return text;
}

}  // namespace seabattle::tuning
