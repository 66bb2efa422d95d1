#include "engine/general/expert/covering.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace seabattle::general {

PerCell<float> lattice_regret(const PerCell<float>& chances, std::span<const Cell> cells,
                              int length) {
  PerCell<float> regret;
  if (length < 2) return regret;
  const auto rising = [length](Cell cell) { return (cell.column() + cell.row()) % length; };
  const auto falling = [length](Cell cell) {
    return length + ((cell.column() + kLargestSide - cell.row()) % length);
  };
  // A lattice's chances add up to 1, so the sum of their squares is one over its number of cells.
  std::array<float, std::size_t{2} * kLongestShip> squares{};
  for (const Cell cell : cells) {
    squares[rising(cell)] += chances[cell] * chances[cell];
    squares[falling(cell)] += chances[cell] * chances[cell];
  }
  const auto shots = [](float sum) { return 0.5F / std::max(sum, 1e-9F); };
  const float fewest = shots(std::ranges::max(squares));
  for (const Cell cell : cells) {
    regret[cell] = shots(std::max(squares[rising(cell)], squares[falling(cell)])) - fewest;
  }
  return regret;
}

PerCell<float> cover_chances(std::span<const Ship> places, std::span<const Cell> cells,
                             CoverModel model) {
  PerCell<float> odds;
  if (places.empty() || places.front().length() < 2) return odds;
  const int length = places.front().length();

  // By how much each place multiplies the odds of each of its cells: all first cells, and so on.
  const std::size_t count = places.size();
  std::vector<float> pleas(count * length,
                           1 + (2.35F * model.penalty / static_cast<float>(length * length)));
  std::vector<Cell> pleaded(pleas.size());
  for (std::size_t i = 0; i < pleas.size(); ++i)
    pleaded[i] = places[i % count][static_cast<int>(i / count)];
  const auto gather = [&] {
    for (const Cell cell : cells) odds[cell] = model.odds;
    for (std::size_t i = 0; i < pleas.size(); ++i) odds[pleaded[i]] *= pleas[i];
  };

  std::vector<float> left_out(pleas.size());
  std::vector<float> missed(count);
  gather();
  for (int round = 0; round < model.rounds; ++round) {
    std::ranges::fill(missed, model.penalty);
    for (std::size_t first = 0; first < pleas.size(); first += count) {
      for (std::size_t i = first; i < first + count; ++i) {
        left_out[i] = pleas[i] / (pleas[i] + odds[pleaded[i]]);
        missed[i - first] *= left_out[i];
      }
    }
    for (std::size_t first = 0; first < pleas.size(); first += count) {
      for (std::size_t i = first; i < first + count; ++i) {
        // Half a step, or the pattern would swing between its two colours.
        pleas[i] = std::sqrt(pleas[i] * left_out[i] / (left_out[i] - missed[i - first]));
      }
    }
    gather();
  }
  for (const Cell cell : cells) odds[cell] /= 1 + odds[cell];
  return odds;
}

}  // namespace seabattle::general
