#pragma once

// A board that was typed for other rules.

#include <optional>
#include <span>

#include "rules/general/rule_set.h"
#include "rules/reading/board_problem.h"
#include "rules/reading/line_role.h"

namespace seabattle::reading {

struct OtherSize {
  Shape shape;
  long long line = 0;  ///< Of its first row.
};

/// The size of the board that this text holds, if it is a sound one but not of the size expected.
std::optional<OtherSize> other_size_of(std::span<const LineReader::Line> text, const MarkKey& key,
                                       Shape expected);

BoardProblem wrong_size(const OtherSize& found, const RuleSet& rules);

}  // namespace seabattle::reading
