// Tries every way to place the long ships, and prints those that leave the singles the most cells.

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "rules/symmetry.h"
#include "tune/commands.h"

namespace seabattle::tuning {
namespace {

class Search {
 public:
  std::set<CellSet> run() {
    place(0, 0, {});
    return layouts_;
  }

 private:
  static constexpr std::array kLengths{4, 3, 3, 2, 2, 2};

  void place(std::size_t placed, std::size_t first, CellSet cells) {
    const CellSet taken = cells.with_border();
    if (taken.size() > least_taken_) return;
    if (placed == kLengths.size()) return keep(cells, taken.size());
    if (placed > 0 && kLengths[placed] != kLengths[placed - 1]) first = 0;
    const std::span<const Ship> ships = Ship::of_length(kLengths[placed]);
    for (std::size_t i = first; i < ships.size(); ++i) {
      if (!ships[i].cells().meets(taken)) place(placed + 1, i + 1, cells | ships[i].cells());
    }
  }

  void keep(CellSet cells, int taken) {
    if (taken < least_taken_) layouts_.clear();
    least_taken_ = taken;
    CellSet least = cells;
    for (const Symmetry symmetry : kSymmetries) least = std::min(least, symmetry(cells));
    layouts_.insert(least);
  }

  int least_taken_ = Cell::kCount;
  std::set<CellSet> layouts_;
};

}  // namespace

void list_layouts(const Setup& /*setup*/) {
  std::string rows;
  for (const CellSet cells : Search().run()) {
    const std::vector<Ship> ships = *find_ships(cells);
    std::vector<int> indices(ships.size());
    std::ranges::transform(ships, indices.begin(), &Ship::index);
    rows += fmt::format("    {{{}}},\n", fmt::join(indices, ", "));
  }
  fmt::print(
      "#pragma once\n\n// Written by `bench-expert list-layouts`.\n\n#include <array>\n\n"
      "namespace seabattle::expert {{\n\n"
      "/// The indices of six ships. Turning and mirroring these gives the other layouts.\n"
      "// clang-format off\n"
      "inline constexpr auto kTightestLayouts = std::to_array<std::array<int, 6>>({{\n{}}});\n"
      "// clang-format on\n\n}}  // namespace seabattle::expert\n",
      rows);
}

}  // namespace seabattle::tuning
