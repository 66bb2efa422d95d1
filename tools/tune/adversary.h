#pragma once

#include <vector>

#include "base/random.h"
#include "tune/cost_model.h"
#include "tune/shooter_config.h"

namespace seabattle::tuning {

/// Breeds layouts of the long ships against a shooter, even one that is changing.
///
/// It keeps some *hiders*, and the promising ones play most. Each has its own layout, and draws its
/// singles evenly from the cells that the search for that layout often spares. The hunt hurries
/// those cells, in place of a plan. The hider that costs the shooter least makes way for another,
/// which is either a mutation of a good one or is packed where a `CostModel` expects the most.
class Adversary {
 public:
  static constexpr int kHiders = 64;

  /// A hider stays for `mean_life` games on average. The longer, the better the survivors.
  Adversary(int mean_life, Random& random);

  int next_hider(Random& random) const;
  Target target_of(int index, Random& random) const;
  void report(int index, const Outcome& outcome);

  /// A game on some other fleet, which teaches the model of places that no hider has tried.
  void observe(const Fleet& fleet, double misses);

  /// Replaces the hiders that are due to go. No game may be under way.
  void renew(Random& random);

  /// A fleet with each hider's layout, the most promising first.
  std::vector<Fleet> costliest_fleets() const;

 private:
  struct Hider {
    Fleet fleet;
    double daring = 1;  ///< Its singles keep to cells with less danger than this.
    double forecast = CostModel::kUsualCost;  ///< The model's, of what it costs.
    double surplus = 0;                       ///< What it costs beyond that.
    int games = 0;
    PerCell<float>
        danger{};  ///< The share of games in which the search for long ships fired there.

    double promise() const { return forecast + surplus; }
  };

  static double hope_of(const Hider& hider);
  Hider fresh_hider(Random& random) const;
  Hider mutated_hider(Random& random) const;

  int mean_life_;
  CostModel model_;
  std::vector<Hider> hiders_;
  int games_ = 0;
  int games_since_birth_ = 0;
};

}  // namespace seabattle::tuning
