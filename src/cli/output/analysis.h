#pragma once

#include <optional>
#include <string>

#include "base/json.h"
#include "engine/general/solver.h"
#include "engine/level.h"
#include "rules/reading/labels.h"

namespace seabattle::cli {

struct Analysis {
  Counts counts;
  std::optional<general::Cell> shot;
  Problem remark;  ///< Why there is no shot.
};

Analysis analyse(const general::Position& position, Level level, general::Solver& solver);

OrderedJson analysis_json(const Analysis& analysis);

/// The heat map and the advice, in the board's own labels.
std::string analysis_text(const general::Position& position, const reading::BoardLabels& labels,
                          const Analysis& analysis);

}  // namespace seabattle::cli
