#include "engine/general/expert/placer.h"

#include <algorithm>

#include "base/mean.h"
#include "engine/general/expert/people.h"
#include "engine/general/placement.h"
#include "engine/general/simple_shooters.h"
#include "engine/general/stir.h"

namespace seabattle::general {
namespace {

/// Two things make a fleet hard to find. Its ships lie where the chances are low, above all the
/// shortest, which are found last. And sinking them rules out little water.
class Obscurity {
 public:
  /// It is measured in standard deviations among the `usual` fleets.
  Obscurity(const Liking& chances, std::span<const Fleet> usual)
      : chances_(chances), rules_(usual.front().rules()) {
    Mean exposures;
    Mean zones;
    for (const Fleet& fleet : usual) {
      exposures.add(exposure(fleet.ships()));
      zones.add(zone(fleet.ships()));
    }
    const auto per_deviation = [](const Mean& mean) {
      const double deviation = mean.standard_error() * std::sqrt(mean.count());
      return deviation > 1e-6 ? 1 / deviation : 0;
    };
    for_exposure_ = per_deviation(exposures);
    for_zone_ = kZone * per_deviation(zones);
  }

  double operator()(std::span<const Ship> ships) const {
    return -(for_exposure_ * exposure(ships)) - (for_zone_ * zone(ships));
  }

 private:
  static constexpr double kZone = 0.35;

  double exposure(std::span<const Ship> ships) const {
    const int shortest = std::ranges::min(rules_.ships());
    double sum = 0;
    for (const Ship ship : ships) {
      const double weight = (ship.length() == shortest ? 2.0 : 1.0) / ship.length();
      for (int i = 0; i < ship.length(); ++i) sum += weight * chances_[ship[i]];
    }
    return sum;
  }

  int zone(std::span<const Ship> ships) const {
    CellSet cells;
    for (const Ship ship : ships) cells |= ship.cells();
    return rules_.zone(cells).size();
  }

  Liking chances_;
  RuleSet rules_;
  double for_exposure_ = 0;
  double for_zone_ = 0;
};

/// A quick likeness of a good shooter. It judges each ship by itself, as `medium` does, but weighs
/// the places as `prior` did on the empty board.
int misses_against(const Fleet& fleet, Belief prior, Random& random) {
  constexpr double kWhim = 0.3;
  for (Belief::Place& place : prior.places)
    place.chance *= static_cast<float>(1 + (kWhim * random.unit()));
  Position known(fleet.rules());
  while (!known.all_sunk()) {
    const CellSet best = best_liked(chances(prior), known.open());
    const Cell shot = (best.empty() ? known.open() : best).first();
    const Response response = fleet.answer(shot, known.fired());
    known.record(shot, response);
    std::erase_if(prior.places, [&](const Belief::Place& place) {
      return response.answer == Answer::miss ? place.ship.covers(shot) : !known.allows(place.ship);
    });
    for (Belief::Place& place : prior.places) {
      if (place.ship.covers(shot)) place.chance *= kWorthOfHit;
    }
  }
  return known.misses().size();
}

}  // namespace

Fleet hidden_fleet(const RuleSet& rules, Counter& counter, Random& random) {
  const Position empty(rules);
  const std::optional<Belief> even = quick_belief(empty, counter);
  if (!even) return uniform_fleet(rules, random);
  Belief wary = *even;
  expect_people(wary, empty, 1);

  // More candidates would hide better from these two shooters, but be easier to predict.
  constexpr int kCandidates = 16;
  const int pairs_of_games = rules.cell_count() > 150 ? 1 : 3;
  std::vector<Fleet> fleets = uniform_fleets(rules, kCandidates, random);
  const Obscurity obscurity(chances(*even), fleets);
  // Where ships may touch, the low chances are on the rim, and that is where people look.
  const double keenness = rules.touch() == Touch::any ? 1.2 : 2.5;
  for (Fleet& fleet : fleets) {
    std::vector<Ship> ships(fleet.ships().begin(), fleet.ships().end());
    stir(rules, ships, [&](const auto& moved) { return keenness * obscurity(moved); }, random);
    fleet = *Fleet::from_ships(rules, ships);
  }
  std::vector<int> misses(fleets.size());
  for (std::size_t i = 0; i < fleets.size(); ++i) {
    for (int pair = 0; pair < pairs_of_games; ++pair) {
      misses[i] += misses_against(fleets[i], *even, random);
      misses[i] += misses_against(fleets[i], wary, random);
    }
  }
  return fleets[std::ranges::max_element(misses) - misses.begin()];
}

}  // namespace seabattle::general
