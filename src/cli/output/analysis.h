#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/json.h"
#include "engine/general/solver.h"
#include "engine/level.h"
#include "rules/reading/labels.h"

namespace seabattle::cli {

/// Whose advice is wanted, and for how many shots at once.
struct Adviser {
  Level level = Level::expert;
  int shots = 1;
};

struct Analysis {
  bool exact = true;
  general::Counts counts;  ///< Only if it is exact.
  double fleets = 0;
  general::PerCell<double> chances;
  double margin = 0;  ///< As in `general::Odds`.
  double fleets_margin = 0;

  std::vector<general::Cell> shots;
  bool stands = false;  ///< The shots were advised earlier.
  Problem remark;       ///< Why there is no shot.
};

/// `standing` is earlier advice to give again, or empty for the engine to choose.
Analysis analyse(const general::Position& position, const Adviser& adviser, general::Solver& solver,
                 std::span<const general::Cell> standing = {});

OrderedJson analysis_json(const general::Position& position, const Analysis& analysis);

/// The heat map and the advice, in the board's own labels.
std::string analysis_text(const general::Position& position, const reading::BoardLabels& labels,
                          const Analysis& analysis);

}  // namespace seabattle::cli
