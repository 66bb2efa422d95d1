#include "tune/cached_hard.h"

#include "engine/simple_shooters.h"

namespace seabattle::tuning {

double CachedHard::misses(const Target& target, std::uint64_t seed) {
  Random random(seed);
  return luckless_misses(target,
                         [&](const Position& position) { return choose(position, random); });
}

Cell CachedHard::choose(const Position& position, Random& random) {
  constexpr int kFewestOpen = 55;
  if (position.open().size() < kFewestOpen) return likeliest_shot(position, solver_, random);
  const auto [opening, is_new] = openings_.try_emplace(position.marks());
  if (is_new) opening->second = likeliest_shot(position, solver_, random);
  return opening->second;
}

}  // namespace seabattle::tuning
