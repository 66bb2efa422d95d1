#pragma once

#include <vector>

#include "base/random.h"
#include "tuning/gunner.h"

namespace seabattle::tuning {

/// A packed fleet whose singles have some strong, random taste: a good place to start a search.
Fleet eccentric_fleet(Random& random);

/// The same fleet with one ship moved: often a single, to one of the cells that a shooter has left
/// `untried`.
Fleet mutated(const Fleet& fleet, CellSet untried, Random& random);

/// Breeds fleets against a shooter while that is being tuned, so that any order in which it comes
/// to fire is punished.
class Adversary {
 public:
  explicit Adversary(Random& random);

  /// Most often one of the fleets that have lately cost the most.
  const Fleet& draw(Random& random);

  /// What the last fleet drawn has cost.
  void report(const Outcome& outcome);

  /// One for each family.
  std::vector<double> best_misses() const;

 private:
  struct Member {
    Fleet fleet;
    double misses;  ///< A running mean, which starts from its parent's.
    int games = 0;
    CellSet untried;
  };

  static std::vector<Member> new_family(Random& random);
  static double best_of(const std::vector<Member>& family);

  // Families never mix, or one trick would crowd out the others and be forgotten in its turn.
  std::vector<std::vector<Member>> families_;
  Member* drawn_ = nullptr;
};

}  // namespace seabattle::tuning
