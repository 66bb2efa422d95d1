#include "tune/adversary.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "engine/expert/placer.h"
#include "engine/fleet_walk.h"
#include "engine/placement.h"
#include "engine/regions.h"

namespace seabattle::tuning {
namespace {

constexpr int kPopulations = 16;
constexpr int kYoungPopulations = 2;
constexpr int kPopulationSize = 4;
constexpr int kDrawsPerBirth = 14;
constexpr int kDrawsPerNewPopulation = 1500;

/// Favours high scores: `spread` less is e times rarer.
template <class Items, class Score>
auto& softmax_pick(Items& items, double spread, Random& random, const Score& score) {
  std::vector<double> weights;
  weights.reserve(items.size());
  for (const auto& item : items) weights.push_back(std::exp(score(item) / spread));
  return items[random.weighted(weights)];
}

/// For each cell, the shots into the room that came before it. One that was never fired at is put
/// halfway through the cells that were open when it was last seen.
PerCell<float> turns_in(const Outcome& outcome, CellSet room) {
  PerCell<float> turns;
  float turn = 0;
  for (std::size_t i = 0; i < outcome.steps.size(); ++i) {
    const Step& step = outcome.steps[i];
    if (!room.contains(step.shot)) continue;
    const CellSet open = step.before.open() & room;
    const CellSet later =
        i + 1 < outcome.steps.size() ? outcome.steps[i + 1].before.open() : CellSet{};
    for (const Cell cell : open - later) turns[cell] = turn + (count(open) / 2);
    turns[step.shot] = turn;
    ++turn;
  }
  return turns;
}

/// The misses that a single in `cell` would have added to the other three, in the same order of
/// shots: it may prolong the hunt, but it spares the neighbours that come after it.
float added_misses(Cell cell, CellSet singles, CellSet room, const PerCell<float>& turns) {
  const Cell replaced = std::ranges::min(singles, {}, [&](Cell single) {
    return std::hypot(single.row() - cell.row(), single.column() - cell.column());
  });
  singles.erase(replaced);
  float end = 0;
  for (const Cell single : singles) end = std::max(end, turns[single]);
  float added = std::max(0.0F, turns[cell] - end);
  for (const Cell neighbour : CellSet{cell}.with_border() & room) {
    if (turns[neighbour] <= turns[cell] || turns[neighbour] >= end) continue;
    added -= singles.with_border().contains(neighbour) ? 0.5F : 1;
  }
  return added;
}

/// The same singles, if they fit, with one long ship moved to where it leaves them much room.
std::optional<Fleet> repacked(const Fleet& fleet, Random& random) {
  constexpr int kLongShips = 6;
  const double temperature = 1 + (3 * random.unit());
  const Ship moved = fleet.ships()[random.below(kLongShips)];
  const CellSet rest = fleet.cells() - moved.cells();
  const CellSet taken = without_singles(rest).with_border();
  std::vector<Ship> places;
  for (const Ship ship : Ship::of_length(moved.length())) {
    if (ship != moved && !ship.zone().meets(rest)) places.push_back(ship);
  }
  if (places.empty()) return std::nullopt;
  const Ship place = softmax_pick(places, temperature, random,
                                  [&](Ship ship) { return -(ship.zone() - taken).size(); });
  return *Fleet::from_cells(rest | place.cells());
}

}  // namespace

Fleet biased_fleet(Random& random) {
  const auto between = [&](double low, double high) {
    return static_cast<float>(low + ((high - low) * random.unit()));
  };
  return expert::hidden_fleet(random, {.tightest = -1,
                                       .packing = between(0.5, 3),
                                       .single_on_rim = between(-2, 4),
                                       .single_in_corner = between(-2, 3),
                                       .single_near_rim = between(-2, 2),
                                       .single_by_zone = between(-0.7, 1)});
}

Fleet mutated(const Fleet& fleet, CellSet untried, Random& random) {
  constexpr int kSingles = ShipCounts::full_fleet()[1];
  while (true) {
    const bool guided = !untried.empty() && random.below(3) == 0;
    const int index = Fleet::kShips - 1 - random.below(guided ? kSingles : Fleet::kShips);
    const Ship moved = fleet.ships()[index];
    const CellSet rest = fleet.cells() - moved.cells();
    const Ship place = guided ? *Ship::from_cells({random.pick(untried)})
                              : random.pick(Ship::of_length(moved.length()));
    if (place != moved && !place.zone().meets(rest))
      return *Fleet::from_cells(rest | place.cells());
  }
}

Adversary::Adversary(Random& random) : populations_(kPopulations) {
  for (Population& population : populations_) start_population(population, random);
}

void Adversary::start_population(Population& population, Random& random) const {
  population = {
      {random.below(3) == 0 ? uniform_fleet(random) : biased_fleet(random), usual_misses_}};
}

double Adversary::best_of(const Population& population) {
  return std::ranges::max_element(population, {}, &Individual::misses)->misses;
}

void Adversary::move_singles(Individual& individual, Random& random) {
  constexpr float kInverseTemperature = 6;  // For each miss that a single there adds.
  FleetWalk walk(random, individual.fleet.ships());
  walk.move_singles([&](Ship ship, CellSet /*taken*/) {
    return kInverseTemperature * individual.single_costs[ship.origin()];
  });
  individual.fleet = walk.fleet().value_or(individual.fleet);
}

Fleet Adversary::draw(Random& random) {
  constexpr int kAgeToBreed = 40;
  ++draws_;
  if (draws_ % kDrawsPerNewPopulation == 0) {
    const auto weakest =
        std::ranges::min_element(populations_ | std::views::drop(kYoungPopulations), {}, best_of);
    std::rotate(populations_.begin(), weakest, weakest + 1);
    start_population(populations_.front(), random);
  }
  // The youngest populations get games whatever they cost, so that they have time to grow.
  Population& population = random.below(4) == 0 ? populations_[random.below(kYoungPopulations)]
                                                : softmax_pick(populations_, 1, random, best_of);
  drawn_ = &softmax_pick(population, 0.7, random,
                         [](const Individual& individual) { return individual.misses; });
  if (drawn_->age >= kAgeToBreed && random.below(kDrawsPerBirth) == 0) {
    const Individual child{repacked(drawn_->fleet, random).value_or(drawn_->fleet),
                           drawn_->misses - 0.5, drawn_->single_costs, 0, drawn_->age};
    if (population.size() == kPopulationSize) {
      population.erase(std::ranges::min_element(population, {}, &Individual::misses));
    }
    drawn_ = &population.emplace_back(child);
  }
  move_singles(*drawn_, random);
  return drawn_->fleet;
}

void Adversary::report(const Outcome& outcome) {
  constexpr int kParentsGames = 6;
  constexpr int kLongestMemory = 80;
  constexpr int kFirstGames = 20;  // A new population's singles are not yet worth judging.
  constexpr double kUsualRate = 0.002;
  Individual& individual = *drawn_;
  ++individual.age;
  if (individual.age > kFirstGames) {
    ++individual.games;
    individual.misses += (outcome.misses - individual.misses) /
                         std::min(individual.games + kParentsGames, kLongestMemory);
  }
  usual_misses_ += kUsualRate * (outcome.misses - usual_misses_);

  const CellSet long_ships = without_singles(individual.fleet.cells());
  const CellSet room = ~long_ships.with_border();
  const PerCell<float> turns = turns_in(outcome, room);
  const auto memory = static_cast<float>(std::min(individual.age + kParentsGames, kLongestMemory));
  for (const Cell cell : room) {
    const float added = added_misses(cell, individual.fleet.cells() - long_ships, room, turns);
    individual.single_costs[cell] += (added - individual.single_costs[cell]) / memory;
  }
}

std::vector<Fleet> Adversary::costliest_fleets() const {
  std::vector<Population> populations = populations_;
  std::ranges::stable_sort(populations, std::greater{}, best_of);
  std::vector<Fleet> fleets;
  fleets.reserve(populations.size());
  for (const Population& population : populations) {
    fleets.push_back(std::ranges::max_element(population, {}, &Individual::misses)->fleet);
  }
  return fleets;
}

}  // namespace seabattle::tuning
