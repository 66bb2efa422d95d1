#include <fmt/format.h>

#include "base/mean.h"
#include "engine/expert/layout_table.h"
#include "engine/expert/tightest_layouts.h"
#include "tuning/commands.h"
#include "tuning/quick_hard.h"

namespace seabattle::tuning {

void cost_layouts(const Setup& setup) {
  std::vector<std::vector<CellSet>> images(expert::kTightestLayouts.size());
  for (const expert::Layout& layout : expert::tightest_layouts()) {
    images[layout.row].push_back(layout.cells);
  }
  QuickHard hard;
  Random random(setup.seed);
  std::vector<double> costs;
  Mean all;
  for (const std::vector<CellSet>& row : images) {
    Mean misses;
    while (misses.count() * std::ssize(images) < setup.games) {
      const CellSet long_ships = row[misses.count() % row.size()];
      misses.add(
          hard.misses(*with_fresh_singles(long_ships, CellSet::all(), random), random.next()));
    }
    costs.push_back(misses.value());
    all.add(misses.value());
  }
  std::string rows;
  for (const double cost : costs) rows += fmt::format("    {:.2f}F,\n", cost - all.value());
  fmt::print(
      "#pragma once\n\n// Written by `bench-expert cost-layouts`.\n\n#include <array>\n\n"
      "namespace seabattle::expert {{\n\n"
      "/// For each row of layout_table.h, the misses beyond the mean that it costs the `hard` "
      "level.\n"
      "// clang-format off\ninline constexpr std::array kLayoutCosts{{\n{}}};\n"
      "// clang-format on\n\n}}  // namespace seabattle::expert\n",
      rows);
}

}  // namespace seabattle::tuning
