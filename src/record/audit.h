#pragma once

#include <optional>

#include "base/result.h"
#include "record/record.h"

namespace seabattle {

/// The first answer of `owner` that is not true of `fleet`.
std::optional<Problem> find_lie(const general::Game& game, Side owner, const general::Fleet& fleet);

/// Checks a record against the rules: its shots, its answers and its verdict. Answers that were
/// worked out from the fleets need no second look, which spares a large report a tenth of its time.
std::optional<Problem> audit(const Record& record, Answers answers = Answers::given);

}  // namespace seabattle
