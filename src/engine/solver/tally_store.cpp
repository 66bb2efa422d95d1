#include "engine/solver/tally_store.h"

#include <algorithm>

namespace seabattle::solver {

void* TallyStore::reserve(std::size_t bytes) {
  // Enough for the empty board. Pages cost nothing until they are touched.
  constexpr std::size_t kUsualCapacity = 12 * platform::HugePages::kPageBytes;
  if (!pages_ || bytes > pages_->size()) pages_.emplace(std::max(bytes, kUsualCapacity));
  return pages_->data();
}

}  // namespace seabattle::solver
