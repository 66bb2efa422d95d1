#include "tuning/adversary.h"

#include <algorithm>
#include <cmath>

#include "engine/habits.h"

namespace seabattle::tuning {
namespace {

constexpr int kFamilies = 10;
constexpr int kFamilySize = 6;
constexpr int kReportsPerBirth = 10;
constexpr double kFirstGuess = 40;
constexpr std::array kStarts{Habit::uniform, Habit::rim, Habit::packed};

/// Favours high scores: `spread` less is e times rarer.
template <class Items, class Score>
auto& favourite(Items& items, double spread, Random& random, const Score& score) {
  std::vector<double> weights;
  weights.reserve(items.size());
  for (const auto& item : items) weights.push_back(std::exp(score(item) / spread));
  return items[random.weighted(weights)];
}

}  // namespace

Fleet mutated(const Fleet& fleet, Random& random) {
  constexpr int kSingles = ShipCounts::full_fleet()[1];
  while (true) {
    const int index = random.below(2) == 0 ? random.below(Fleet::kShips)
                                           : Fleet::kShips - 1 - random.below(kSingles);
    const Ship moved = fleet.ships()[index];
    const CellSet rest = fleet.cells() - moved.cells();
    const Ship place = random.pick(Ship::of_length(moved.length()));
    if (place != moved && !place.zone().meets(rest))
      return *Fleet::from_cells(rest | place.cells());
  }
}

Adversary::Adversary(Random& random) : families_(kFamilies) {
  for (int i = 0; i < kFamilies; ++i) {
    const Habit habit = kStarts[i % kStarts.size()];
    while (std::ssize(families_[i]) < kFamilySize) {
      families_[i].push_back({habit_fleet(habit, random), kFirstGuess});
    }
  }
}

const Fleet& Adversary::draw(Random& random) {
  std::vector<Member>& family = favourite(families_, 4, random, [](const auto& members) {
    return std::ranges::max(members, {}, &Member::misses).misses;
  });
  drawn_ = &favourite(family, 1, random, [](const Member& member) { return member.misses; });
  if (random.below(kReportsPerBirth) == 0) {
    const Member child{mutated(drawn_->fleet, random), drawn_->misses - 1};
    drawn_ = &*std::ranges::min_element(family, {}, &Member::misses);
    *drawn_ = child;
  }
  return drawn_->fleet;
}

void Adversary::report(double misses) {
  constexpr int kParentsGames = 6;
  constexpr int kLongestMemory = 60;
  drawn_->misses +=
      (misses - drawn_->misses) / std::min(++drawn_->games + kParentsGames, kLongestMemory);
}

}  // namespace seabattle::tuning
