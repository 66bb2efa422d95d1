#pragma once

#include <optional>

#include "base/result.h"
#include "record/record.h"

namespace seabattle {

/// The first answer of `owner` that is not true of `fleet`.
std::optional<Problem> find_lie(const general::Game& game, Side owner, const general::Fleet& fleet);

/// Checks a record against the rules: its shots, its answers and its verdict.
std::optional<Problem> audit(const Record& record);

}  // namespace seabattle
