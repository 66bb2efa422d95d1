#include "engine/expert/features.h"

#include <algorithm>
#include <cmath>

#include "engine/hunt_cost.h"
#include "engine/regions.h"
#include "rules/fleet.h"

namespace seabattle::expert {
namespace {

float one_if(bool condition) { return condition ? 1 : 0; }

float ramp(float value, float low, float high) {
  return std::clamp((value - low) / (high - low), 0.0F, 1.0F);
}

CellSet neighbours(Cell cell) { return zone_of(cell) - CellSet{cell}; }

/// What the places that cover or border a cell add up to.
struct CellOdds {
  float hit = 0;
  std::array<float, kLongestShip + 1> by_length{};
  float wounded = 0;
  float clearance = 0;
  float border = 0;
  float wound_border = 0;
  std::array<float, 4> goes_on{};  ///< To the left, right, top and bottom.

  float long_hit() const { return by_length[2] + by_length[3] + by_length[4]; }

  float log_waste() const {
    constexpr float kSmallChance = 0.03F;
    return std::log((border + wound_border + kSmallChance) / (long_hit() + kSmallChance));
  }

  float miss_surprisal() const {
    constexpr float kLeastMiss = 1e-2F;
    return -std::log(std::max(1 - hit, kLeastMiss));
  }

  /// Roughly the chance that it is in no long ship's zone. Borders may be shared, and cells not.
  float room() const {
    const float water = std::max(1 - long_hit(), 1e-3F);
    const float beside = (border + wound_border) / water;
    const float clear = std::max(0.0F, 1 - (beside * 0.7F));
    return water * clear * std::sqrt(clear);
  }
};

class FeatureExtractor {
 public:
  FeatureExtractor(const Belief& belief, const PerShip<float>& chances,
                   const PerCell<float>& exposure)
      : posterior_(belief.posterior()),
        position_(belief.field().position()),
        exposure_(exposure),
        open_(position_.open()),
        taken_(position_.sunk().with_border()),
        taken_by_long_(without_singles(position_.sunk()).with_border()) {
    for (const MeanField::Place& place : belief.field().places()) add(place, chances[place.ship]);
    for (const Cell cell : ~taken_by_long_) room_[cell] = odds_[cell].room();
  }

  Context context() const {
    const int singles = position_.afloat()[1];
    const float misses =
        count(position_.misses()) + (static_cast<float>(share_missed(singles)) * sum(room_, open_));
    const int long_ships = position_.afloat().total() - singles;
    const float singles_share = static_cast<float>(singles) / kSingles;
    const float danger = ramp(misses, 30, 48);
    return {.packed = posterior_[Hypothesis::tight] + posterior_[Hypothesis::tightest],
            .tightest = posterior_[Hypothesis::tightest],
            .rim = posterior_[Hypothesis::rim],
            .singles = singles_share,
            .last_single = one_if(singles == 1),
            .long_ships = static_cast<float>(long_ships) / (Fleet::kShips - kSingles),
            .room = ramp(sum(room_, ~position_.hits()), 36, 56),
            .danger = danger,
            .wary = posterior_[Hypothesis::wary],
            .last_long_ship = one_if(long_ships == 1),
            .peril = danger * singles_share};
  }

  Features hunting(Cell cell) const {
    constexpr float kSmallChance = 0.02F;
    const CellOdds& here = odds_[cell];
    const CellSet around = neighbours(cell) & open_;
    const CellSet sides = CellSet{cell}.with_sides() & around;
    return {.log_hit = std::log(here.hit),
            .log_long_hit = std::log(here.long_hit() + kSmallChance),
            .miss_surprisal = here.miss_surprisal(),
            .single_share = here.by_length[1] / here.hit,
            .two_share = here.by_length[2] / here.hit,
            .four_share = here.by_length[4] / here.hit,
            .border = here.border,
            .wound_border = here.wound_border,
            .clearance = here.clearance / here.hit,
            .follow_up = std::ranges::max(here.goes_on) / here.hit,
            .side_hits = hits_among(sides),
            .corner_hits = hits_among(around - sides),
            .room_around = sum(room_, around),
            .open_sides = count(sides),
            .open_corners = count(around - sides),
            .on_rim = one_if(kRim.contains(cell)),
            .in_corner = one_if(kCorners.contains(cell)),
            .near_rim = one_if(kNearRim.contains(cell)),
            .by_sunk = count(neighbours(cell) & taken_),
            .exposure = exposure(cell),
            .log_waste = here.log_waste(),
            .misses_around = count(neighbours(cell) & position_.misses())};
  }

  Features finishing(Cell cell) const {
    const CellOdds& here = odds_[cell];
    const Cell hit = (CellSet{cell}.with_sides() & position_.hits()).first();
    return {.finish = 1,
            .finish_log_hit = std::log(here.hit),
            .finish_miss_surprisal = here.miss_surprisal(),
            .finish_in_line = one_if(position_.hits().group_at(hit).size() > 1),
            .finish_clearance = here.clearance / here.hit,
            .finish_border = here.border,
            .finish_wound_border = here.wound_border,
            .finish_log_waste = here.log_waste()};
  }

  /// The cells beside a hit, and the others that are fairly likely to hold a long ship. The singles
  /// can wait, since their own hunt is harder to exploit.
  CellSet candidates(bool may_wound) const {
    constexpr float kLeastChance = 1e-12F;
    constexpr float kShareOfBest = 0.2F;
    const CellSet beside_hits = position_.hits().with_sides();
    CellSet cells;
    float best = 0;
    for (const Cell cell : open_) {
      const CellOdds& here = odds_[cell];
      if (here.long_hit() < kLeastChance) continue;
      if (beside_hits.contains(cell)) {
        cells.insert(cell);
      } else if (may_wound && here.wounded == 0) {
        // The mean field cannot follow two wounds that may be one ship.
        cells.insert(cell);
        best = std::max(best, here.long_hit());
      }
    }
    for (const Cell cell : cells - beside_hits) {
      if (odds_[cell].long_hit() < kShareOfBest * best) cells.erase(cell);
    }
    return cells;
  }

 private:
  static float sum(const PerCell<float>& values, CellSet cells) {
    float total = 0;
    for (const Cell cell : cells) total += values[cell];
    return total;
  }

  float hits_among(CellSet cells) const {
    float total = 0;
    for (const Cell cell : cells) total += odds_[cell].hit;
    return total;
  }

  // The chance that a shooter with these odds would have fired there by now.
  float exposure(Cell cell) const { return 1 - std::exp(-exposure_[cell]); }

  void add(const MeanField::Place& place, float chance) {
    const Ship ship = place.ship;
    const bool wounded = ship.cells().meets(position_.hits());
    const float clearance = chance * count(ship.zone() & open_);
    const int length = ship.length();
    const int stride = place.outline.down ? kBoardSize : 1;
    const int backwards = place.outline.down ? 2 : 0;
    for (int i = 0, index = ship.origin().index(); i < length; ++i, index += stride) {
      CellOdds& here = odds_[Cell::from_index(index)];
      here.hit += chance;
      here.by_length[length] += chance;
      here.clearance += clearance;
      if (wounded) here.wounded += chance;
      if (i > 0) here.goes_on[backwards] += chance;
      if (i + 1 < length) here.goes_on[backwards + 1] += chance;
    }
    if (length == 1) return;
    for (const Cell cell : ship.zone() - ship.cells()) {
      (wounded ? odds_[cell].wound_border : odds_[cell].border) += chance;
    }
  }

  const PerHypothesis& posterior_;
  const Position& position_;
  const PerCell<float>& exposure_;
  CellSet open_;
  CellSet taken_;
  CellSet taken_by_long_;
  PerCell<CellOdds> odds_;
  PerCell<float> room_;
};

}  // namespace

Choice describe_choice(const Belief& belief, const PerShip<float>& chances,
                       const PerCell<float>& exposure) {
  const FeatureExtractor extractor(belief, chances, exposure);
  const CellSet cells = extractor.candidates(belief.field().wound_count() < MeanField::kMostWounds);
  const CellSet beside_hits = belief.field().position().hits().with_sides();
  Choice choice{.context = extractor.context()};
  choice.options.reserve(cells.size());
  for (const Cell cell : cells) {
    choice.options.push_back(
        {cell, beside_hits.contains(cell) ? extractor.finishing(cell) : extractor.hunting(cell)});
  }
  return choice;
}

}  // namespace seabattle::expert
