#include "arena/referee/settings.h"

#include <fmt/format.h>

namespace seabattle::arena {

std::string recorded_terms(const RefereeSettings& settings, bool sandboxed) {
  std::string terms = fmt::format("{} ms, ", settings.time_limit.count());
  terms += settings.strict ? "strict" : fmt::format("{} ms to start", settings.startup.count());
  if (settings.repeats_are_misses) terms += ", repeats miss";
  if (sandboxed) terms += ", sandbox";
  return terms;
}

}  // namespace seabattle::arena
