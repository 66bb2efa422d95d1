#include <sstream>

#include "fuzz/targets.h"
#include "grading/rubric.h"
#include "submission/archive.h"
#include "submission/tokens.h"

namespace seabattle::fuzz {

void rubrics(std::string_view bytes) {
  std::istringstream input{std::string(bytes)};
  const Result<grading::Rubric> rubric = grading::Rubric::read(input);
  if (!rubric) {
    require_printable(rubric.error());
    return;
  }
  require(rubric->total() > 0 && rubric->total() < 1e6, "the points are a sensible number");
  require(rubric->too_close >= 0 && rubric->too_close <= 1, "a share is from 0 to 1");
}

/// The bytes are read both as an archive and as source code.
void submissions(std::string_view bytes) {
  using submission::Kind;
  for (const Kind kind : {Kind::cpp, Kind::python}) {
    for (const std::string_view token : tokens_of(bytes, kind)) require(!token.empty(), "a token");
    included_names(bytes, kind);
  }
  const platform::Descriptor file = file_with(bytes);
  const auto look = [](const submission::Entry& entry) {
    require(entry.path.is_relative() && std::ranges::count(entry.path, "..") == 0,
            "a path stays inside");
    return std::optional<Problem>();
  };
  const auto failure =
      submission::walk_archive("/proc/self/fd/" + std::to_string(file.get()), {}, look);
  if (failure) require_printable(*failure);
}

}  // namespace seabattle::fuzz
