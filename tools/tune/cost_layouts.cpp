#include <fmt/format.h>

#include "base/mean.h"
#include "engine/expert/layout_table.h"
#include "engine/expert/tightest_layouts.h"
#include "tune/commands.h"
#include "tune/placer_objective.h"

namespace seabattle::tuning {

void cost_layouts(const Setup& setup) {
  std::vector<std::vector<CellSet>> images(expert::kTightestLayouts.size());
  for (const expert::Layout& layout : expert::tightest_layouts()) {
    images[layout.row].push_back(layout.cells);
  }
  PlacerObjective objective(setup);
  Random random(setup.seed);
  std::vector<double> costs;
  Mean all;
  for (const std::vector<CellSet>& row : images) {
    Mean misses;
    while (misses.count() * std::ssize(images) < setup.games) {
      const CellSet long_ships = row[misses.count() % row.size()];
      const Target target = *with_fresh_singles(long_ships, CellSet::all(), random);
      const std::uint64_t seed = random.next();
      misses.add(objective.cost(setup.shooter.play(target, seed).misses, target, seed));
    }
    costs.push_back(misses.value());
    all.add(misses.value());
  }
  std::string rows;
  for (const double cost : costs) rows += fmt::format("    {:.2f}F,\n", cost - all.value());
  fmt::print(
      "#pragma once\n\n// Written by `bench-expert cost-layouts`.\n\n#include <array>\n\n"
      "namespace seabattle::expert {{\n\n"
      "/// For each row of layout_table.h, the misses beyond the mean that it costs a shooter.\n"
      "// clang-format off\ninline constexpr std::array kLayoutCosts{{\n{}}};\n"
      "// clang-format on\n\n}}  // namespace seabattle::expert\n",
      rows);
}

}  // namespace seabattle::tuning
