#pragma once

#include "cli/output/analysis.h"
#include "rules/general/marked_board.h"
#include "rules/reading/labels.h"

namespace seabattle::cli {

struct LiveOptions {
  general::MarkedBoard start;
  reading::BoardLabels labels;
  Adviser adviser;
  bool json = false;
};

/// Follows a game on standard input, with new advice after each line. Gives the exit status.
int analyze_live(const LiveOptions& options);

}  // namespace seabattle::cli
