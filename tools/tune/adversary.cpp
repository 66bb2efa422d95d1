#include "tune/adversary.h"

#include <algorithm>
#include <cmath>

#include "engine/fleet_walk.h"
#include "engine/placement.h"
#include "engine/regions.h"

namespace seabattle::tuning {
namespace {

constexpr int kGamesPerFit = 256;
constexpr int kGamesToHalfBelieve = 15;  // Before a hider's results outweigh the model.
constexpr int kGamesRemembered = 150;    // Of a hider's, since the shooter may be changing.

double fresh_daring(Random& random) { return 0.3 + (0.7 * random.unit()); }

}  // namespace

Adversary::Adversary(int mean_life, Random& random) : mean_life_(mean_life) {
  while (hiders_.size() < kHiders) hiders_.push_back(fresh_hider(random));
}

double Adversary::hope_of(const Hider& hider) {
  constexpr double kDoubt = 2;  // About the spread of one game.
  return hider.promise() + (kDoubt / std::sqrt(hider.games + kGamesToHalfBelieve));
}

int Adversary::next_hider(Random& random) const {
  constexpr double kGreed = 2.5;
  std::array<double, kHiders> weights{};
  std::ranges::transform(hiders_, weights.begin(),
                         [&](const Hider& hider) { return std::exp(kGreed * hope_of(hider)); });
  return random.weighted(weights);
}

Target Adversary::target_of(int index, Random& random) const {
  const Hider& hider = hiders_[index];
  const CellSet long_ships = without_singles(hider.fleet.cells());
  CellSet spared;
  for (const Cell cell : room_of(long_ships)) {
    if (hider.danger[cell] < hider.daring) spared.insert(cell);
  }
  std::optional<Target> target = with_fresh_singles(long_ships, spared, random);
  if (!target) return with_fresh_singles(hider.fleet, random);
  target->is_hunt_hurried = true;
  return *target;
}

// A greed is the logarithm of how much likelier a place gets for each miss that it costs. It is
// turned up slowly, or the ships would jam in the first corners that they reach.
Adversary::Hider Adversary::fresh_hider(Random& random) const {
  constexpr int kRounds = 20;
  const double greed = 2 + (8 * random.unit());
  const double packing = random.unit() * random.unit();  // Lest the model never see a wide room.
  FleetWalk walk(random);
  for (int round = 1; round <= kRounds; ++round) {
    walk.move_long_ships([&](Ship ship, CellSet taken) {
      const CellSet room = ~(taken | ship.zone());
      return (greed * round / kRounds * (model_.of_place(ship) + model_.of_room(room))) +
             (packing * room.size());
    });
  }
  walk.move_singles([](Ship /*ship*/, CellSet /*taken*/) { return 0; });
  const std::optional<Fleet> fleet = walk.fleet();
  return {.fleet = fleet ? *fleet : uniform_fleet(random), .daring = fresh_daring(random)};
}

Adversary::Hider Adversary::mutated_hider(Random& random) const {
  constexpr double kMostGreed = 5;
  constexpr double kInherited = 0.6;
  const Hider& one = hiders_[random.below(kHiders)];
  const Hider& other = hiders_[random.below(kHiders)];
  const Hider& parent = one.promise() > other.promise() ? one : other;
  const double greed = kMostGreed * random.unit();
  const auto liking = [&](const LongShips& ships) { return greed * model_.of(ships); };
  return {.fleet = with_a_ship_moved(parent.fleet, liking, random),
          .daring = random.below(2) == 0 ? parent.daring : fresh_daring(random),
          .surplus = kInherited * parent.surplus,
          .danger = parent.danger};
}

void Adversary::report(int index, const Outcome& outcome) {
  Hider& hider = hiders_[index];
  hider.games = std::min(hider.games + 1, kGamesRemembered);
  CellSet searched;
  for (const Step& step : outcome.steps) {
    if (!step.choice.options.empty()) searched.insert(step.shot);
  }
  for (const Cell cell : CellSet::all()) {
    const float fired = searched.contains(cell) ? 1 : 0;
    hider.danger[cell] += (fired - hider.danger[cell]) / static_cast<float>(hider.games + 1);
  }
  hider.surplus += (outcome.misses - hider.promise()) / (hider.games + kGamesToHalfBelieve);
  ++games_since_birth_;
  // A veteran's games say little that is new about its places.
  if (hider.games < kGamesRemembered) observe(hider.fleet, outcome.misses);
}

void Adversary::observe(const Fleet& fleet, double misses) {
  model_.add(long_ships_of(fleet), misses);
  ++games_;
  if (games_ % kGamesPerFit != 0) return;
  model_.refit();
  for (Hider& hider : hiders_) hider.forecast = model_.of(long_ships_of(hider.fleet));
}

void Adversary::renew(Random& random) {
  constexpr int kGamesToSettle = 6'000;
  // At first the model learns quickly, and each newcomer beats the hiders before it.
  const int life = 1 + (mean_life_ * std::min(games_, kGamesToSettle) / kGamesToSettle);
  for (; games_since_birth_ >= life; games_since_birth_ -= life) {
    Hider newcomer = random.below(4) == 0 ? fresh_hider(random) : mutated_hider(random);
    newcomer.forecast = model_.of(long_ships_of(newcomer.fleet));
    *std::ranges::min_element(hiders_, {}, hope_of) = newcomer;
  }
}

std::vector<Fleet> Adversary::costliest_fleets() const {
  std::vector<Hider> hiders = hiders_;
  std::ranges::stable_sort(hiders, std::greater{}, &Hider::promise);
  std::vector<Fleet> fleets;
  fleets.reserve(hiders.size());
  for (const Hider& hider : hiders) fleets.push_back(hider.fleet);
  return fleets;
}

}  // namespace seabattle::tuning
