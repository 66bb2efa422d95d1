#pragma once

#include <optional>
#include <string>

#include "base/json.h"
#include "engine/level.h"
#include "engine/solver/solver.h"
#include "rules/reading/labels.h"

namespace seabattle::cli {

struct Analysis {
  Counts counts;
  std::optional<Cell> shot;
  Problem remark;  ///< Why there is no shot.
};

Analysis analyse(const Position& position, Level level, Solver& solver);

OrderedJson analysis_json(const Analysis& analysis);

/// The heat map and the advice, in the board's own labels.
std::string analysis_text(const Position& position, const reading::BoardLabels& labels,
                          const Analysis& analysis);

}  // namespace seabattle::cli
