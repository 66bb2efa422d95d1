#include "engine/expert/hunt_planner.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/regions.h"

namespace seabattle::expert {
namespace {

constexpr int kGamesInARound = 64;

/// The plan gives up misses on the average fleet only to keep the worst one below this.
constexpr float kTolerableCost = 40.3F;

/// With a jitter of 1, the worst singles cost about this much above the average for each open cell.
constexpr float kSlackOfCell = 0.14F;
constexpr float kMostJitter = 12;

}  // namespace

HuntPlanner::HuntPlanner(CellSet room, std::vector<Rehearsal> rehearsals, Random& random,
                         Deadline deadline)
    : room_(room), rehearsals_(std::move(rehearsals)) {
  for (const Rehearsal& rehearsal : rehearsals_) {
    cells_left_ += count(room) - static_cast<float>(rehearsal.room_shots.size());
  }
  cells_left_ /= static_cast<float>(rehearsals_.size());
  const auto rounds = static_cast<int>(std::min(rehearsals_.size(), std::size_t{100})) + 4;
  while (rounds_ < rounds && !has_passed(deadline)) {
    const float rate = 1.1F - (static_cast<float>(rounds_) / static_cast<float>(rounds));
    adjust(play_round(random), rate);
  }
}

// A fourth single would hardly change the order until it is found, so one game serves every cell.
PerCell<float> HuntPlanner::play(CellSet singles, Random& random) const {
  const Rehearsal& rehearsal = rehearsals_[random.below(static_cast<int>(rehearsals_.size()))];
  PerCell<CellSet> missed_before;
  CellSet missed;
  CellSet unavoidable;  // Missed before some other ship was sunk.
  CellSet open = room_;
  const auto fire = [&](Cell shot) {
    missed_before[shot] = missed;
    if (singles.contains(shot)) {
      unavoidable = missed;
      open -= zone_of(shot);
    } else {
      missed.insert(shot);
      open.erase(shot);
    }
  };
  for (const Cell shot : rehearsal.room_shots) {
    if (open.contains(shot)) fire(shot);
  }
  unavoidable = missed;
  for (SinglesOrder order(plan_, open, random); !open.empty(); order.close(~open)) {
    fire(order.next());
  }

  PerCell<float> costs;
  for (const Cell cell : room_ - singles.with_border()) {
    const CellSet misses = missed_before[cell] | (unavoidable - zone_of(cell));
    costs[cell] = static_cast<float>(rehearsal.waste) + count(misses);
  }
  return costs;
}

/// All but one, or fewer if they leave no space.
CellSet HuntPlanner::likely_singles(Random& random) const {
  std::array<double, Cell::kCount> weights{};
  for (const Cell cell : room_) weights[cell.index()] = appeal_[cell];
  CellSet singles;
  while (singles.size() < kSingles - 1 && !singles.with_border().contains(room_)) {
    const Cell single = Cell::from_index(random.weighted(weights));
    singles.insert(single);
    for (const Cell cell : zone_of(single)) weights[cell.index()] = 0;
  }
  return singles;
}

/// Gives the misses that a single in each cell costs beyond the usual.
PerCell<float> HuntPlanner::play_round(Random& random) {
  constexpr int kRoundsRemembered = 8;
  PerCell<float> excess;
  PerCell<float> games;
  float cost = 0;
  for (int game = 0; game < kGamesInARound; ++game) {
    const CellSet singles = likely_singles(random);
    const CellSet free = room_ - singles.with_border();
    if (free.empty()) continue;
    const PerCell<float> costs = play(singles, random);
    float sum = 0;
    float weight = 0;
    for (const Cell cell : free) {
      sum += appeal_[cell] * costs[cell];
      weight += appeal_[cell];
    }
    cost += sum / weight / kGamesInARound;
    for (const Cell cell : free) {
      excess[cell] += costs[cell] - (sum / weight);
      ++games[cell];
    }
  }
  for (const Cell cell : room_) excess[cell] /= std::max(games[cell], 1.0F);
  ++rounds_;
  usual_cost_ += (cost - usual_cost_) / static_cast<float>(std::min(rounds_, kRoundsRemembered));
  return excess;
}

void HuntPlanner::adjust(const PerCell<float>& excess, float rate) {
  constexpr float kSmoothing = 0.25F;
  constexpr float kEnemysGreed = 2;
  constexpr float kNoise = 0.2F;  // Of the usual excess.
  const float headroom = std::max(kTolerableCost - usual_cost_, 0.01F);
  plan_.jitter =
      std::clamp(kSlackOfCell * cells_left_ / headroom, HuntPlan::kLeastJitter, kMostJitter);

  // Half of the headroom is left to what no order of single cells can even out.
  const float allowance = std::max(headroom - 2, 0.0F) / (2 * kSingles);
  constexpr float kUrgencyOfMiss = 0.2F;
  const float step = rate * kUrgencyOfMiss * (1 + plan_.jitter);
  for (const Cell cell : room_) {
    usual_excess_[cell] += kSmoothing * (excess[cell] - usual_excess_[cell]);
    appeal_[cell] = std::exp(kEnemysGreed * std::min(usual_excess_[cell] + kNoise, 0.0F));
    plan_.urgency[cell] = std::max(plan_.urgency[cell] + (step * (excess[cell] - allowance)), 0.0F);
  }
}

// Only the costly fleets are hurried: a cheap one that always came last would become the worst.
PerCell<float> HuntPlanner::last_urgency(CellSet singles, Random& random, Deadline deadline) const {
  constexpr float kGain = 0.28F;
  PerCell<float> costs;
  int games = 0;
  for (; games < rounds_ * kGamesInARound / 8 && !has_passed(deadline); ++games) {
    const PerCell<float> game = play(singles, random);
    for (const Cell cell : room_) costs[cell] += game[cell];
  }
  PerCell<float> urgency;
  if (games == 0) return urgency;
  for (const Cell cell : room_) {
    const float excess = (costs[cell] / static_cast<float>(games)) - usual_cost_;
    urgency[cell] = kGain * std::max(plan_.jitter, 2.0F) * std::max(excess, 0.0F);
  }
  return urgency;
}

}  // namespace seabattle::expert
