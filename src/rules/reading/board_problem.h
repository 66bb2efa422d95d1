#pragma once

#include <optional>

#include "base/phrase.h"

namespace seabattle::reading {

struct BoardProblem {
  Problem problem;  ///< It starts with its line's number.
  /// Whole sentences on what to do. They may name `--marks`, so the library leaves them out.
  std::optional<Phrase> advice;
};

inline BoardProblem at_line(long long number, const Problem& cause) {
  return {problem("line %1: %2", number, cause)};
}

}  // namespace seabattle::reading
