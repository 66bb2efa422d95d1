#include "tune/opposition.h"

#include <fmt/format.h>

#include <utility>

namespace seabattle::tuning {

Opposition::Opposition(const Setup& setup, Random& random)
    : rivals_(rivals(setup.placer, setup.only)), adversary_(random), misses_(rivals_.size() + 1) {
  double total = 0;
  for (const Rival& rival : rivals_) {
    shares_.push_back(rival.share * (100 - setup.adversary_percent));
    total += rival.share;
  }
  shares_.push_back(total * setup.adversary_percent);
}

Target Opposition::draw(Random& random) {
  drawn_ = random.weighted(shares_);
  return drawn_ < std::ssize(rivals_) ? rivals_[drawn_].draw(random)
                                      : Target{adversary_.draw(random), {}};
}

void Opposition::report(const Outcome& outcome) {
  misses_[drawn_].add(outcome.misses);
  if (drawn_ == std::ssize(rivals_)) adversary_.report(outcome);
}

std::string Opposition::progress() {
  std::string text;
  for (std::size_t i = 0; i < misses_.size(); ++i) {
    const Mean misses = std::exchange(misses_[i], {});
    if (misses.count() == 0) continue;
    text +=
        fmt::format("  {} {:.2f}", i < rivals_.size() ? rivals_[i].name : "bred", misses.value());
  }
  return text;
}

}  // namespace seabattle::tuning
