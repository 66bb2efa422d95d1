#include "tune/cost_model.h"

#include <algorithm>
#include <numeric>

#include "engine/regions.h"

namespace seabattle::tuning {
namespace {

using expert::kind_of;
using expert::kPlaceKinds;

auto room_inputs(CellSet room) {
  const float size = count(room);
  const auto beyond = [&](float bound) { return std::max(size - bound, 0.0F); };
  const float shore = count(room & (~room).with_sides());
  return std::array{10.0F, size - 50, beyond(45), beyond(51), beyond(56), beyond(59), shore - 20};
}

/// The cells of its border that are in no other ship's zone.
float own_border(Ship ship, CellSet long_ships) {
  return count(ship.zone() - ship.cells() - (long_ships - ship.cells()).with_border());
}

}  // namespace

std::array<float, CostModel::kInputs> CostModel::inputs_of(const LongShips& ships) {
  constexpr float kUsualBorder = 6;
  constexpr float kQuickToLearn = 2;  // A larger input outweighs the fit's damping sooner.
  const CellSet cells = cells_of(ships);
  std::array<float, kInputs> inputs{};
  for (const Ship ship : ships) ++inputs[kind_of(ship)];
  std::ranges::copy(room_inputs(~cells.with_border()), inputs.begin() + kPlaceKinds);

  const auto border_of = [&](Ship ship) { return own_border(ship, cells); };
  const Ship straggler = std::ranges::max(ships, {}, border_of);
  const auto inland =
      std::ranges::count_if(ships, [](Ship ship) { return !ship.cells().meets(kRim); });
  const std::span last = std::span(inputs).last<kStragglerInputs>();
  last[kind_of(straggler)] = 1;
  last[kPlaceKinds] = border_of(straggler) - kUsualBorder;
  last[kPlaceKinds + 1] = inland == 1 ? kQuickToLearn : 0;
  last[kPlaceKinds + 2] = inland == 2 ? kQuickToLearn : 0;
  return inputs;
}

void CostModel::add(const LongShips& ships, double misses) {
  fit_.add(inputs_of(ships), misses - kUsualCost);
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

double CostModel::of(const LongShips& ships) const {
  const std::array<float, kInputs> inputs = inputs_of(ships);
  return std::inner_product(inputs.begin(), inputs.end(), weights_.begin(), kUsualCost);
}

}  // namespace seabattle::tuning
