#include "tune/training_fleets.h"

#include <fmt/format.h>

#include <utility>

namespace seabattle::tuning {

namespace {

constexpr int kHidersLife = 30;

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
    if (draw.source == std::ssize(sources_)) draw.hider = adversary_.next_hider(random);
  }
  return draws;
}

Target TrainingFleets::target_of(const Draw& draw) const {
  Random random(derived_seed(draw.seed, 1));
  if (draw.hider) return adversary_.target_of(*draw.hider, random);
  return sources_[draw.source].draw(random);
}

void TrainingFleets::report(const Draw& draw, const Fleet& fleet, const Outcome& outcome) {
  misses_[draw.source].add(outcome.misses);
  if (draw.hider) return adversary_.report(*draw.hider, outcome);
  // The shooter soon sees through a fleet that keeps off the rim, which no sum over places
  // predicts.
  if (fleet.cells().meets(CellSet::rim())) adversary_.observe(fleet, outcome.misses);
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
