#include "tune/training_fleets.h"

#include <fmt/format.h>

#include <utility>

namespace seabattle::tuning {

TrainingFleets::TrainingFleets(const Setup& setup, Random& random)
    : sources_(fleet_sources(setup.placer, setup.only)),
      adversary_(random),
      misses_(sources_.size() + 1) {
  double total = 0;
  for (const FleetSource& source : sources_) {
    shares_.push_back(source.share * (100 - setup.adversary_percent));
    total += source.share;
  }
  shares_.push_back(total * setup.adversary_percent);
}

Target TrainingFleets::draw(Random& random) {
  drawn_ = random.weighted(shares_);
  return drawn_ < std::ssize(sources_) ? sources_[drawn_].draw(random)
                                       : Target{adversary_.draw(random), {}};
}

void TrainingFleets::report(const Outcome& outcome) {
  misses_[drawn_].add(outcome.misses);
  if (drawn_ == std::ssize(sources_)) adversary_.report(outcome);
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
