#pragma once

#include "engine/level.h"
#include "rules/general/position.h"
#include "rules/reading/labels.h"

namespace seabattle::cli {

struct LiveOptions {
  general::Position start;
  reading::BoardLabels labels;
  Level level = Level::expert;
  bool json = false;
};

/// Follows a game on standard input, with new advice after each line. Gives the exit status.
int analyze_live(const LiveOptions& options);

}  // namespace seabattle::cli
