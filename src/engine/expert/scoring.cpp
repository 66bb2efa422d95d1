#include "engine/expert/scoring.h"

#include <algorithm>
#include <cmath>

#include "engine/regions.h"

namespace seabattle::expert {
namespace {

constexpr CellSet kDarkCells = [] {
  CellSet cells;
  for (const Cell cell : CellSet::all()) {
    if ((cell.row() + cell.column()) % 2 == 0) cells.insert(cell);
  }
  return cells;
}();

float one_if(bool condition) { return condition ? 1 : 0; }

/// What the places that cover or border a cell add up to.
struct Prospect {
  float hit = 0;
  float worth = 0;
  float wounded = 0;
  float clearance = 0;
  float border = 0;
  float wound_border = 0;
  std::array<float, 4> goes_on{};  ///< To the left, right, top and bottom.
};

class Scorer {
 public:
  Scorer(const Belief& belief, const PerShip<float>& chances, const ShooterTuning& tuning)
      : tuning_(tuning),
        position_(belief.field().position()),
        open_(position_.open()),
        taken_(position_.sunk().with_border()),
        taken_by_long_(without_singles(position_.sunk()).with_border()),
        packed_(belief.trust()[Theory::tight] + belief.trust()[Theory::tightest] +
                belief.trust()[Theory::rim]),
        tightest_(belief.trust()[Theory::tightest]),
        worths_{0,
                std::exp(tuning.single_worth + (tuning.single_worth_if_packed * packed_) +
                         (tuning.single_worth_if_tightest * tightest_)),
                std::exp(tuning.two_worth), 1, std::exp(tuning.four_worth)},
        dark_lead_(
            (count(position_.misses() & kDarkCells) - count(position_.misses() - kDarkCells)) /
            (count(position_.misses()) + 1)) {
    for (const MeanField::Place& place : belief.field().places()) add(place, chances[place.ship]);
  }

  const Prospect& prospect(Cell cell) const { return prospects_[cell]; }

  float hunting(Cell cell, float whim) const {
    const Prospect& here = prospects_[cell];
    const auto singles = static_cast<float>(position_.afloat()[1]);
    const CellSet sides = CellSet{cell}.with_sides();
    const CellSet around = CellSet{cell}.with_border();
    const float border = tuning_.border + (tuning_.border_per_single * singles) +
                         (tuning_.border_if_packed * packed_) +
                         (tuning_.border_if_tightest * tightest_);
    return std::log(here.worth) + (tuning_.sureness * sureness(here)) + (border * here.border) +
           (tuning_.wound_border * here.wound_border) +
           (tuning_.clearance * ((here.clearance / here.hit) - kUsualClearance)) +
           (tuning_.follow_up * std::ranges::max(here.goes_on) / here.hit) +
           (tuning_.open_sides * (count(sides & open_) - 4)) +
           (tuning_.open_corners * (count((around - sides) & open_) - 2)) +
           (tuning_.parity * (kDarkCells.contains(cell) ? dark_lead_ : -dark_lead_)) +
           (blend(tuning_.on_rim, tuning_.on_rim_if_packed) * one_if(kRim.contains(cell))) +
           (blend(tuning_.in_corner, tuning_.in_corner_if_packed) *
            one_if(kCorners.contains(cell))) +
           (blend(tuning_.near_rim, tuning_.near_rim_if_packed) * one_if(kNearRim.contains(cell))) +
           (blend(tuning_.by_wreck, tuning_.by_wreck_if_packed) * count(around & taken_)) +
           (noise_ * whim);
  }

  float finishing(Cell cell, float whim) const {
    const Prospect& here = prospects_[cell];
    const Cell hit = (CellSet{cell}.with_sides() & position_.hits()).first();
    return std::log(here.hit) + tuning_.finish + (tuning_.finish_if_packed * packed_) +
           (tuning_.finish_if_tightest * tightest_) +
           (tuning_.finish_in_line * one_if(position_.hits().group_at(hit).size() > 1)) +
           (tuning_.finish_sureness * sureness(here)) +
           (tuning_.finish_clearance * ((here.clearance / here.hit) - kUsualClearance)) +
           (finish_noise_ * whim);
  }

  float among_singles(Cell cell, float whim) const {
    const Prospect& here = prospects_[cell];
    const CellSet around = CellSet{cell}.with_border();
    return std::log(here.hit) + (tuning_.last_open_neighbours * here.clearance / here.hit) +
           (tuning_.last_on_rim * one_if(kRim.contains(cell))) +
           (tuning_.last_in_corner * one_if(kCorners.contains(cell))) +
           (tuning_.last_near_rim * one_if(kNearRim.contains(cell))) +
           (tuning_.last_by_wreck * count(around & taken_by_long_)) +
           (tuning_.last_by_single * count(around & (taken_ - taken_by_long_))) +
           (last_noise_ * whim);
  }

 private:
  // Terms are measured from a usual value only so that the tuner can move each by itself.
  static constexpr float kUsualClearance = 7;

  float blend(float always, float if_packed) const { return always + (if_packed * packed_); }

  static float sureness(const Prospect& prospect) {
    constexpr float kLeastMiss = 1e-3F;
    return -std::log(std::max(1 - prospect.hit, kLeastMiss));
  }

  void add(const MeanField::Place& place, float chance) {
    const Ship ship = place.ship;
    const bool wounded = ship.cells().meets(position_.hits());
    const float clearance = chance * count(ship.zone() & open_);
    const int length = ship.length();
    const int stride = place.outline.down ? kBoardSize : 1;
    const int backwards = place.outline.down ? 2 : 0;
    for (int i = 0, index = ship.origin().index(); i < length; ++i, index += stride) {
      Prospect& here = prospects_[Cell::from_index(index)];
      here.hit += chance;
      here.worth += chance * worths_[length];
      here.clearance += clearance;
      if (wounded) here.wounded += chance;
      if (i > 0) here.goes_on[backwards] += chance;
      if (i + 1 < length) here.goes_on[backwards + 1] += chance;
    }
    if (length == 1) return;
    for (const Cell cell : (ship.zone() - ship.cells()) & open_) {
      (wounded ? prospects_[cell].wound_border : prospects_[cell].border) += chance;
    }
  }

  const ShooterTuning& tuning_;
  const Position& position_;
  CellSet open_;
  CellSet taken_;
  CellSet taken_by_long_;
  float packed_;
  float tightest_;
  std::array<float, kLongestShip + 1> worths_;
  float dark_lead_;
  float noise_ = std::exp(blend(tuning_.noise, tuning_.noise_if_packed) +
                          (tuning_.noise_if_tightest * tightest_));
  float finish_noise_ = std::exp(tuning_.finish_noise);
  float last_noise_ = std::exp(blend(tuning_.last_noise, tuning_.last_noise_if_packed));
  PerCell<Prospect> prospects_;
};

}  // namespace

std::optional<Cell> best_scoring_cell(const Belief& belief, const PerShip<float>& chances,
                                      const PerCell<float>& whims, const ShooterTuning& tuning) {
  constexpr float kLeastChance = 1e-20F;
  const Position& position = belief.field().position();
  const Scorer scorer(belief, chances, tuning);
  const CellSet beside_hits = position.hits().with_sides();
  const bool only_singles = position.afloat().total() == position.afloat()[1];
  const bool may_wound = belief.field().wound_count() < MeanField::kMostWounds;

  std::optional<Cell> best;
  float best_score = 0;
  for (const Cell cell : position.open()) {
    if (scorer.prospect(cell).hit < kLeastChance) continue;
    const bool finishes = beside_hits.contains(cell);
    // The mean field cannot follow two wounds that may be one ship.
    if (!finishes && (!may_wound || scorer.prospect(cell).wounded > 0)) continue;
    const float score = finishes       ? scorer.finishing(cell, whims[cell])
                        : only_singles ? scorer.among_singles(cell, whims[cell])
                                       : scorer.hunting(cell, whims[cell]);
    if (!best || score > best_score) {
      best = cell;
      best_score = score;
    }
  }
  return best;
}

}  // namespace seabattle::expert
