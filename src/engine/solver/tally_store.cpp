#include "engine/solver/tally_store.h"

#include <sys/mman.h>

#include <algorithm>
#include <memory>
#include <new>

namespace seabattle::solver {
namespace {

constexpr std::size_t kHugePage = std::size_t{2} << 20U;

// Enough for the empty board. Pages cost nothing until they are touched.
constexpr std::size_t kUsualCapacity = 16 * kHugePage;

}  // namespace

TallyStore::~TallyStore() { release(); }

void* TallyStore::reserve(std::size_t bytes) {
  if (bytes <= capacity_) return data_;
  release();
  const std::size_t capacity = std::max(bytes, kUsualCapacity);
  std::size_t mapped = capacity + kHugePage;
  void* mapping = mmap(nullptr, mapped, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (mapping == MAP_FAILED) throw std::bad_alloc();
  mapping_ = mapping;
  capacity_ = capacity;
  data_ = std::align(kHugePage, capacity, mapping, mapped);
#ifdef MADV_HUGEPAGE
  madvise(data_, capacity, MADV_HUGEPAGE);
#endif
  return data_;
}

void TallyStore::release() {
  if (mapping_ != nullptr) munmap(mapping_, capacity_ + kHugePage);
  mapping_ = data_ = nullptr;
  capacity_ = 0;
}

}  // namespace seabattle::solver
