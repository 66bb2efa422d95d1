#include "tuning/adversary.h"

#include <algorithm>
#include <cmath>

#include "engine/expert/placer.h"

namespace seabattle::tuning {
namespace {

constexpr int kFamilies = 12;
constexpr int kFamilySize = 5;
constexpr int kReportsPerBirth = 10;
constexpr double kFirstGuess = 42;
constexpr int kDrawsPerNewFamily = 600;

/// Favours high scores: `spread` less is e times rarer.
template <class Items, class Score>
auto& favourite(Items& items, double spread, Random& random, const Score& score) {
  std::vector<double> weights;
  weights.reserve(items.size());
  for (const auto& item : items) weights.push_back(std::exp(score(item) / spread));
  return items[random.weighted(weights)];
}

}  // namespace

Fleet eccentric_fleet(Random& random) {
  const auto between = [&](double low, double high) {
    return static_cast<float>(low + ((high - low) * random.unit()));
  };
  return expert::hidden_fleet(random, {.tightest = 0,
                                       .packing = between(0.5, 3),
                                       .single_on_rim = between(-2, 4),
                                       .single_in_corner = between(-2, 3),
                                       .single_near_rim = between(-2, 2),
                                       .single_by_zone = between(-0.7, 1),
                                       .single_by_single = between(-0.3, 1.5)});
}

Fleet mutated(const Fleet& fleet, CellSet untried, Random& random) {
  constexpr int kSingles = ShipCounts::full_fleet()[1];
  while (true) {
    const bool guided = !untried.empty() && random.below(3) == 0;
    const int index = Fleet::kShips - 1 - random.below(guided ? kSingles : Fleet::kShips);
    const Ship moved = fleet.ships()[index];
    const CellSet rest = fleet.cells() - moved.cells();
    const Ship place = guided ? *Ship::from_cells({random.pick(untried)})
                              : random.pick(Ship::of_length(moved.length()));
    if (place != moved && !place.zone().meets(rest))
      return *Fleet::from_cells(rest | place.cells());
  }
}

Adversary::Adversary(Random& random) {
  while (families_.size() < kFamilies) families_.push_back(new_family(random));
}

std::vector<Adversary::Member> Adversary::new_family(Random& random) {
  std::vector<Member> family;
  while (family.size() < kFamilySize) family.push_back({eccentric_fleet(random), kFirstGuess});
  return family;
}

double Adversary::best_of(const std::vector<Member>& family) {
  return std::ranges::max(family, {}, &Member::misses).misses;
}

const Fleet& Adversary::draw(Random& random) {
  if (random.below(kDrawsPerNewFamily) == 0) {
    *std::ranges::min_element(families_, {}, best_of) = new_family(random);
  }
  std::vector<Member>& family = favourite(families_, 2, random, best_of);
  drawn_ = &favourite(family, 1, random, [](const Member& member) { return member.misses; });
  if (random.below(kReportsPerBirth) == 0) {
    const Member child{mutated(drawn_->fleet, drawn_->untried, random), drawn_->misses - 1};
    drawn_ = &*std::ranges::min_element(family, {}, &Member::misses);
    *drawn_ = child;
  }
  return drawn_->fleet;
}

std::vector<double> Adversary::best_misses() const {
  std::vector<double> best(families_.size());
  std::ranges::transform(families_, best.begin(), best_of);
  return best;
}

void Adversary::report(const Outcome& outcome) {
  constexpr int kParentsGames = 6;
  constexpr int kLongestMemory = 60;
  drawn_->untried = outcome.untried;
  drawn_->misses +=
      (outcome.misses - drawn_->misses) / std::min(++drawn_->games + kParentsGames, kLongestMemory);
}

}  // namespace seabattle::tuning
