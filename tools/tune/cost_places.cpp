// Fits the misses that a packed fleet costs to a sum over its long ships' places.

#include <fmt/format.h>

#include "engine/expert/place_kinds.h"
#include "engine/regions.h"
#include "tune/commands.h"
#include "tune/fleet_sources.h"
#include "tune/least_squares.h"
#include "tune/placer_objective.h"

namespace seabattle::tuning {
namespace {

using expert::kind_of;

std::vector<double> fitted_costs(const Setup& setup) {
  constexpr expert::PlacerTuning kAnyPacking{.tightest = -10, .packing = 2.5F};
  constexpr int kRoom =
      expert::kPlaceKinds;  // An input of its own, so that no place takes its credit.
  constexpr float kUsualRoom = 57;
  constexpr double kUsualMisses = 39;
  constexpr double kPriorGames = 30;  // Games that a place needs before it is half believed.
  PlacerObjective objective(setup);
  Random random(setup.seed);
  LeastSquares fit(kRoom + 1);
  for (int game = 0; game < setup.games; ++game) {
    const Target target = expert_target(kAnyPacking, random);
    std::vector<float> inputs(kRoom + 1);
    for (const Ship ship : target.fleet.ships()) {
      if (ship.length() > 1) ++inputs[kind_of(ship)];
    }
    inputs[kRoom] = count(target.single_cells) - kUsualRoom;
    const std::uint64_t seed = random.next();
    const double misses = objective.cost(setup.shooter.play(target, seed).misses, target, seed);
    fit.add(inputs, misses - kUsualMisses);
  }
  return fit.solve(kPriorGames / setup.games);
}

}  // namespace

void cost_places(const Setup& setup) {
  constexpr int kInARow = 10;
  const std::vector<double> costs = fitted_costs(setup);
  std::string rows;
  for (const Ship ship : Ship::all()) {
    const int column = ship.index() % kInARow;
    rows += fmt::format("{}{:5.2f}F,{}", column == 0 ? "    " : " ", costs[kind_of(ship)],
                        column == kInARow - 1 ? "\n" : "");
  }
  fmt::print(
      "#pragma once\n\n// Written by `bench-expert cost-places`.\n\n#include \"rules/ship.h\"\n\n"
      "namespace seabattle::expert {{\n\n"
      "/// What a long ship in each place adds to the misses that a packed fleet costs a shooter.\n"
      "// clang-format off\ninline constexpr PerShip<float> kPlaceCosts{{{{\n{}}}}};\n"
      "// clang-format on\n\n}}  // namespace seabattle::expert\n",
      rows);
}

}  // namespace seabattle::tuning
