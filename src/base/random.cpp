#include "base/random.h"

#include <numeric>
#include <random>

namespace seabattle {

int Random::weighted(std::span<const double> weights) {
  double left = unit() * std::accumulate(weights.begin(), weights.end(), 0.0);
  int chosen = -1;
  for (int i = 0; i < std::ssize(weights) && left >= 0; ++i) {
    if (weights[i] <= 0) continue;
    chosen = i;
    left -= weights[i];
  }
  assert(chosen >= 0);
  return chosen;
}

std::uint64_t fresh_seed() {
  std::random_device device;
  return (std::uint64_t{device()} << 32U) | device();
}

}  // namespace seabattle
