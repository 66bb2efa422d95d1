#include "tune/cost_model.h"

#include <algorithm>
#include <numeric>

#include "engine/regions.h"

namespace seabattle::tuning {
namespace {

using expert::kind_of;
using expert::kPlaceKinds;

constexpr double kUsualCost = 38;

auto room_inputs(CellSet room) {
  const float size = count(room);
  const auto beyond = [&](float bound) { return std::max(size - bound, 0.0F); };
  const float shore = count(room & (~room).with_sides());
  return std::array{10.0F, size - 50, beyond(45), beyond(51), beyond(56), beyond(59), shore - 20};
}

}  // namespace

void CostModel::add(const Fleet& fleet, double misses) {
  std::array<float, kInputs> inputs{};
  for (const Ship ship : fleet.ships()) inputs[kind_of(ship)] += ship.length() > 1 ? 1.0F : 0;
  std::ranges::copy(room_inputs(room_of(fleet.cells())), inputs.begin() + kPlaceKinds);
  fit_.add(inputs, misses - kUsualCost);
}

void CostModel::refit() {
  constexpr float kKept = 0.98F;
  constexpr double kPriorGames = 40;  // Games that a place needs before it is half believed.
  weights_ = fit_.solve(kPriorGames / fit_.samples());
  fit_.decay(kKept);
}

double CostModel::of_room(CellSet room) const {
  const std::array<float, kRoomInputs> inputs = room_inputs(room);
  return std::inner_product(inputs.begin(), inputs.end(), weights_.begin() + kPlaceKinds,
                            kUsualCost);
}

double CostModel::of(const Fleet& fleet) const {
  double cost = of_room(room_of(fleet.cells()));
  for (const Ship ship : fleet.ships()) cost += ship.length() > 1 ? of_place(ship) : 0;
  return cost;
}

}  // namespace seabattle::tuning
