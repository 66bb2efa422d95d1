#include "engine/expert/hunt_planner.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/regions.h"

namespace seabattle::expert {
namespace {

constexpr int kGamesInARound = 64;

/// The plan gives up misses on the average fleet only to keep the worst one below this.
constexpr float kTolerableCost = 39.6F;

/// With a jitter of 1, the worst singles cost about this much above the average for each open cell.
constexpr float kSlackOfCell = 0.06F;
constexpr float kMostJitter = 12;

/// The room at one moment of an imagined game.
struct Water {
  CellSet open;
  CellSet missed{};

  void fire(Cell shot, CellSet singles) {
    if (singles.contains(shot)) {
      open -= zone_of(shot);
    } else {
      open.erase(shot);
      missed.insert(shot);
    }
  }
};

}  // namespace

HuntPlanner::HuntPlanner(CellSet room, CellSet found, std::vector<Rehearsal> rehearsals,
                         Random& random, Deadline deadline)
    : room_(room),
      found_(found),
      rehearsals_(std::move(rehearsals)),
      last_orders_(plan_, room, random) {
  for (const Rehearsal& rehearsal : rehearsals_) {
    cells_left_ += count(room) - static_cast<float>(rehearsal.room_shots.size());
  }
  cells_left_ /= static_cast<float>(rehearsals_.size());
  const auto rounds = static_cast<int>(std::min(rehearsals_.size(), std::size_t{100})) + 4;
  while (rounds_ < rounds && !has_passed(deadline)) {
    const float rate = 1.1F - (static_cast<float>(rounds_) / static_cast<float>(rounds));
    adjust(play_round(random), rate);
    last_orders_ = LastOrders(plan_, room, random);
  }
}

// A fourth single would hardly change the order until it is found, so one game serves every cell.
// The game stops at the third single, since the last is sought in an order of its own.
PerCell<float> HuntPlanner::play(const Rehearsal& rehearsal, CellSet singles,
                                 Random& random) const {
  Water now{.open = room_};
  PerCell<Water> before;
  for (const Cell shot : rehearsal.room_shots) {
    if (!now.open.contains(shot)) continue;
    before[shot] = now;
    now.fire(shot, singles);
  }
  Water one_left = now;  // Once the long ships and all but one of `singles` are sunk.
  for (SinglesOrder order(plan_, now.open, random); now.open.meets(singles);
       order.close(~now.open)) {
    const bool leads_to_one_left = (now.open & singles).size() > 1;
    const Cell shot = order.next();
    before[shot] = now;
    now.fire(shot, singles);
    if (leads_to_one_left) one_left = now;
  }

  PerCell<float> costs;
  for (const Cell cell : room_ - singles.with_border()) {
    Water last = now;  // As the search for the last single begins, were there a fourth here.
    if (!now.open.contains(cell)) {
      last = one_left.open.contains(cell) ? before[cell] : one_left;
      last.missed = before[cell].missed | (last.missed - zone_of(cell));
      last.open = last.open.meets(singles) ? last.open - zone_of(cell) : CellSet{};
    }
    const Cell sought = last.open.meets(singles) ? (last.open & singles).first() : cell;
    costs[cell] = static_cast<float>(rehearsal.waste) + count(last.missed) +
                  last_orders_.misses(sought, last.open);
  }
  return costs;
}

/// All but one, or fewer if they leave no space. They fit the rehearsal's answers.
CellSet HuntPlanner::likely_singles(const Rehearsal& rehearsal, Random& random) const {
  CellSet singles = found_ | rehearsal.found;
  const CellSet free = room_ - rehearsal.ruled_out() - singles.with_border();
  std::array<double, Cell::kCount> weights{};
  for (const Cell cell : free) weights[cell.index()] = appeal_[cell];
  while (singles.size() < kSingles - 1 && !singles.with_border().contains(free)) {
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
    const Rehearsal& rehearsal = rehearsal_of((rounds_ * kGamesInARound) + game);
    const CellSet singles = likely_singles(rehearsal, random);
    const CellSet free = room_ - singles.with_border();
    if (free.empty()) continue;
    const PerCell<float> costs = play(rehearsal, singles, random);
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
  constexpr float kAmpleHeadroom = 2;
  const float headroom = std::max(kTolerableCost - usual_cost_, 0.01F);
  plan_.jitter =
      std::clamp(kSlackOfCell * cells_left_ / headroom, HuntPlan::kLeastJitter, kMostJitter);

  // Half of the headroom is left to what no order of single cells can even out.
  const float allowance = std::max(headroom - kAmpleHeadroom, 0.0F) / (2 * kSingles);
  constexpr float kUrgencyOfMiss = 0.2F;
  const float step = rate * kUrgencyOfMiss * (1 + plan_.jitter);

  // With little headroom the cheap cells are put off too. The enemy shuns them, so the others show
  // little excess, and would hardly gain on them.
  constexpr float kMostDelay = 3;  // In jitters.
  const float least = -kMostDelay * plan_.jitter * std::max(1 - (headroom / kAmpleHeadroom), 0.0F);
  for (const Cell cell : room_) {
    usual_excess_[cell] += kSmoothing * (excess[cell] - usual_excess_[cell]);
    appeal_[cell] = std::exp(kEnemysGreed * std::min(usual_excess_[cell] + kNoise, 0.0F));
    plan_.urgency[cell] =
        std::max(plan_.urgency[cell] + (step * (excess[cell] - allowance)), least);
  }
}

PerCell<float> HuntPlanner::last_costs(CellSet singles, Random& random, Deadline deadline) const {
  PerCell<float> costs;
  for (int games = 1; games <= rounds_ * kGamesInARound / 4 && !has_passed(deadline); ++games) {
    const PerCell<float> game = play(rehearsal_of(games), singles, random);
    for (const Cell cell : room_)
      costs[cell] += (game[cell] - costs[cell]) / static_cast<float>(games);
  }
  return costs;
}

}  // namespace seabattle::expert
