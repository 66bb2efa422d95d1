#include "tune/singles_search.h"

#include <algorithm>

#include "base/mean.h"
#include "engine/regions.h"

namespace seabattle::tuning {
namespace {

constexpr int kPlans = 24;  // With fewer, the search would learn their accidents.
constexpr int kClimbers = 8;
constexpr int kMoves = 6;  // For each climber.

/// The order in which one game came to each cell of the room, which tells roughly what other
/// singles would have cost.
class FiringOrder {
 public:
  FiringOrder(const Outcome& outcome, CellSet room, Random& random) {
    float turn = 0;
    for (const Step& step : outcome.steps) {
      if (!room.contains(step.shot)) continue;
      turns_[step.shot] = turn;
      ++turn;
      if (step.answer == Answer::miss) continue;
      // A cell that was spared might have come at any later time.
      const CellSet open = step.before.open() & room;
      const CellSet spared = &step == &outcome.steps.back() ? open : open & zone_of(step.shot);
      for (const Cell cell : spared - CellSet{step.shot}) {
        turns_[cell] = turn + (count(open) * static_cast<float>(random.unit()));
      }
    }
    for (const Cell cell : room) {
      for (const Cell other : room) {
        if (turns_[other] < turns_[cell]) before_[cell].insert(other);
      }
    }
  }

  int cost_of(CellSet singles) const {
    CellSet fired;
    CellSet spared = singles;
    for (const Cell single : singles) {
      fired |= before_[single];
      spared |= zone_of(single) - before_[single];
    }
    return (fired - spared).size();
  }

 private:
  PerCell<float> turns_;
  PerCell<CellSet> before_;
};

struct Hiding {
  CellSet singles;
  Mean misses;
};

class SinglesSearch {
 public:
  SinglesSearch(const Fleet& fleet, const ShooterConfig& shooter, Random& random)
      : fleet_(fleet),
        long_ships_(without_singles(fleet.cells())),
        shooter_(shooter),
        random_(random) {
    while (plans_.size() < kPlans) plans_.push_back(shooter.plan_for(long_ships_, random));
  }

  Fleet run(int games) {
    std::vector<Hiding> candidates;
    for (int climber = 0; climber < kClimbers; ++climber) {
      climb(games / 2 / kClimbers, candidates);
    }
    constexpr int kHalvings = 5;
    for (int round = 0; round < kHalvings; ++round) {
      const auto each = std::max(games / 2 / kHalvings / std::ssize(candidates), std::ptrdiff_t{1});
      for (Hiding& candidate : candidates) {
        for (int game = 0; game < each; ++game)
          candidate.misses.add(play(candidate.singles).misses);
      }
      std::ranges::stable_sort(candidates, std::greater{},
                               [](const Hiding& one) { return one.misses.value(); });
      candidates.resize((candidates.size() + 1) / 2);
    }
    return *Fleet::from_cells(long_ships_ | candidates.front().singles);
  }

 private:
  Outcome play(CellSet singles) {
    const auto& plan = plans_[random_.below(kPlans)];
    return shooter_.play({*Fleet::from_cells(long_ships_ | singles)}, random_.next(), plan);
  }

  /// Moves one single at a time to where the games with the others would have come to it last.
  void climb(int games, std::vector<Hiding>& candidates) {
    const CellSet room = room_of(long_ships_);
    CellSet singles = with_fresh_singles(fleet_, random_).fleet.cells() - long_ships_;
    for (int move = 0; move < kMoves; ++move) {
      if (move > 0) singles = moved(singles, singles[move % kSingles]);
      Hiding& candidate = candidates.emplace_back(singles);
      for (int game = 0; game <= games / kMoves; ++game) {
        const Outcome outcome = play(singles);
        candidate.misses.add(outcome.misses);
        orders_.emplace_back(outcome, room, random_);
      }
    }
  }

  CellSet moved(CellSet singles, Cell lifted) const {
    singles.erase(lifted);
    const CellSet free = room_of(long_ships_) - singles.with_border();
    singles.insert(std::ranges::max(free, {}, [&](Cell cell) {
      int cost = 0;
      for (const FiringOrder& order : orders_) cost += order.cost_of(singles | CellSet{cell});
      return cost;
    }));
    return singles;
  }

  Fleet fleet_;
  CellSet long_ships_;
  const ShooterConfig& shooter_;
  Random& random_;
  std::vector<std::shared_ptr<const expert::HuntPlanner>> plans_;
  std::vector<FiringOrder> orders_;
};

}  // namespace

Fleet with_worst_singles(const Fleet& fleet, const ShooterConfig& shooter, int games,
                         Random& random) {
  return SinglesSearch(fleet, shooter, random).run(games);
}

}  // namespace seabattle::tuning
