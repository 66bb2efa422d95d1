#pragma once

// The words of a shot and its answer, as people type them: "C1 miss", "f 3, sunk 2".

#include <optional>
#include <span>

#include "rules/general/response.h"
#include "rules/reading/labels.h"

namespace seabattle::reading {

/// Runs of letters and runs of digits, in lower case. All else only parts them.
Marks words_and_numbers(std::u32string_view text);

/// For "miss", "sunk", "влучив" and the like, in lower case.
std::optional<Answer> answer_of_word(const Mark& word);

/// The column comes first, unless only the other order makes sense.
Result<general::Cell> cell_named(const Mark& first, const Mark& second, const BoardLabels& labels);

/// An answer with the words after it: none, a length, a ship's letter or a ship's ends. It may tell
/// less than the rules would, but only of a ship that they have.
Result<general::Response> response_of(Answer answer, std::span<const Mark> rest,
                                      const BoardLabels& labels, const RuleSet& rules);

}  // namespace seabattle::reading
