#include "tune/singles_search.h"

#include <algorithm>

#include "engine/regions.h"
#include "tune/plan_cache.h"
#include "tune/race.h"

namespace seabattle::tuning {
namespace {

constexpr int kGamesOfAPlan = 100;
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

class SinglesSearch {
 public:
  SinglesSearch(const Fleet& fleet, const ShooterConfig& shooter, Random& random)
      : fleet_(fleet),
        long_ships_(without_singles(fleet.cells())),
        plans_(shooter, kGamesOfAPlan),
        random_(random) {}

  Fleet run(int games) {
    std::vector<Candidate> candidates;
    for (int climber = 0; climber < kClimbers; ++climber) {
      climb(games / 2 / kClimbers, candidates);
    }
    return costliest(candidates, games / 2,
                     [&](const Fleet& fleet) { return plans_.play({fleet}, random_).misses; });
  }

 private:
  /// Moves one single at a time to where the games with the others would have come to it last.
  void climb(int games, std::vector<Candidate>& candidates) {
    const CellSet room = room_of(long_ships_);
    CellSet singles = with_fresh_singles(fleet_, random_).fleet.cells() - long_ships_;
    for (int move = 0; move < kMoves; ++move) {
      if (move > 0) singles = moved(singles, singles[move % kSingles]);
      Candidate candidate{*Fleet::from_cells(long_ships_ | singles)};
      for (int game = 0; game <= games / kMoves; ++game) {
        const Outcome outcome = plans_.play({candidate.fleet}, random_);
        candidate.misses.add(outcome.misses);
        orders_.emplace_back(outcome, room, random_);
      }
      candidates.push_back(candidate);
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
  PlanCache plans_;
  Random& random_;
  std::vector<FiringOrder> orders_;
};

}  // namespace

Fleet with_worst_singles(const Fleet& fleet, const ShooterConfig& shooter, int games,
                         Random& random) {
  return SinglesSearch(fleet, shooter, random).run(games);
}

}  // namespace seabattle::tuning
