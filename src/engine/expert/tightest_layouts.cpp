#include "engine/expert/tightest_layouts.h"

#include <algorithm>

#include "engine/expert/layout_costs.h"
#include "engine/expert/layout_table.h"
#include "rules/symmetry.h"

namespace seabattle::expert {
namespace {

std::vector<Layout> unfold_table() {
  std::vector<Layout> layouts;
  static_assert(kLayoutCosts.size() == kTightestLayouts.size());
  for (int row = 0; row < std::ssize(kTightestLayouts); ++row) {
    const auto& indices = kTightestLayouts[row];
    for (const Symmetry symmetry : kSymmetries) {
      Layout layout{.row = row, .cost = kLayoutCosts[row]};
      for (std::size_t i = 0; i < indices.size(); ++i) {
        layout.ships[i] = *Ship::from_cells(symmetry(Ship::from_index(indices[i]).cells()));
        layout.cells |= layout.ships[i].cells();
      }
      layout.room = ~layout.cells.with_border();
      if (std::ranges::count(layouts, layout.cells, &Layout::cells) == 0) layouts.push_back(layout);
    }
  }
  return layouts;
}

}  // namespace

std::span<const Layout> tightest_layouts() {
  static const std::vector<Layout> layouts = unfold_table();
  return layouts;
}

TightestHypothesis::TightestHypothesis(std::span<const Layout> layouts) {
  for (const Layout& layout : layouts) candidates_.push_back({&layout, layout.prior});
  update_chances({});
}

void TightestHypothesis::record(Cell shot, Answer answer, const Position& position) {
  if (refuted()) return;
  const bool sank_single = answer == Answer::kill && position.sunk().group_at(shot).size() == 1;
  for (Candidate& candidate : candidates_) {
    const Layout& layout = *candidate.layout;
    const double single = layout.room.contains(shot) ? candidate.single_chance : 0;
    if (layout.cells.contains(shot)) {
      const bool sinks = position.fired().contains(layout.cells.group_at(shot));
      if (answer != (sinks ? Answer::kill : Answer::hit)) candidate.weight = 0;
    } else if (answer == Answer::miss) {
      candidate.weight *= 1 - single;
    } else {
      candidate.weight *= sank_single ? single : 0;
    }
  }
  std::erase_if(candidates_, [](const Candidate& candidate) { return candidate.weight <= 0; });
  update_chances(position);
}

// Singles are taken to fall on each open cell of the room alike, though they keep off each other.
void TightestHypothesis::update_chances(const Position& position) {
  const CellSet open = position.open();
  const int singles = position.afloat()[1];
  double total = 0;
  for (const Candidate& candidate : candidates_) total += candidate.weight;
  chances_ = {};
  for (Candidate& candidate : candidates_) {
    candidate.weight /= total;
    for (const Ship ship : candidate.layout->ships) {
      if (!ship.cells().meets(position.sunk()))
        chances_[ship] += static_cast<float>(candidate.weight);
    }
    const CellSet single_cells = candidate.layout->room & open;
    candidate.single_chance = 1.0 * singles / std::max({single_cells.size(), singles, 1});
    const auto chance = static_cast<float>(candidate.weight * candidate.single_chance);
    for (const Cell cell : single_cells) chances_[Ship::from_index(cell.index())] += chance;
  }
}

}  // namespace seabattle::expert
