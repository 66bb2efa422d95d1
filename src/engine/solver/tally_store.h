#pragma once

#include <cstddef>
#include <optional>

#include "platform/huge_pages.h"

namespace seabattle::solver {

/// The memory for a graph's tallies: on huge pages where the system has them, since the sweeps
/// jump about in tens of megabytes, and first touching those in small pages takes longer than a
/// whole solve.
class TallyStore {
 public:
  /// At least that many bytes, aligned to a cache line. Growing discards the contents.
  void* reserve(std::size_t bytes);

 private:
  std::optional<platform::HugePages> pages_;
};

}  // namespace seabattle::solver
