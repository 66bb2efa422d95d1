#pragma once

#include <optional>
#include <vector>

#include "base/random.h"
#include "tune/shooter_config.h"

namespace seabattle::tuning {

/// A packed fleet whose singles have some strong, random bias: a good place to start a search.
Fleet biased_fleet(Random& random);

/// The same fleet with one ship moved: often a single, to one of the cells that a shooter has left
/// `untried`.
Fleet mutated(const Fleet& fleet, CellSet untried, Random& random);

/// Breeds fleets against a shooter, even one that is changing, so that any order in which it comes
/// to fire is punished. Long ships evolve by chance; singles learn from every game where to hide.
class Adversary {
 public:
  explicit Adversary(Random& random);

  /// Most often like one of the fleets that have lately cost the most.
  Fleet draw(Random& random);

  /// A game on the last fleet drawn.
  void report(const Outcome& outcome);

  /// The latest fleet of each population, costliest first.
  std::vector<Fleet> costliest_fleets() const;

 private:
  struct Individual {
    Fleet fleet;
    double misses = 0;              ///< A running mean, which starts from its parent's.
    PerCell<float> single_costs{};  ///< The same for what a single in each cell would have added.
    int games = 0;
    int age = 0;  ///< The games of its ancestors too.
  };
  using Population = std::vector<Individual>;

  static double best_of(const Population& population);
  static void move_singles(Individual& individual, Random& random);
  void start_population(Population& population, Random& random) const;

  // Populations never mix, or one trick would crowd out the others and be forgotten in its turn.
  std::vector<Population> populations_;
  Individual* drawn_ = nullptr;
  int draws_ = 0;
  double usual_misses_ = 40;
};

}  // namespace seabattle::tuning
