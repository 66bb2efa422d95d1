#include "platform/huge_pages.h"

#include <sys/mman.h>

#include <memory>
#include <new>

namespace seabattle::platform {

HugePages::HugePages(std::size_t bytes)
    : size_(bytes),
      mapping_(mmap(nullptr, bytes + kPageBytes, PROT_READ | PROT_WRITE,
                    MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)),
      data_(mapping_) {
  if (mapping_ == MAP_FAILED) throw std::bad_alloc();
  std::size_t mapped = bytes + kPageBytes;
  std::align(kPageBytes, bytes, data_, mapped);
#ifdef MADV_HUGEPAGE
  madvise(data_, bytes, MADV_HUGEPAGE);
#endif
}

HugePages::~HugePages() { munmap(mapping_, size_ + kPageBytes); }

}  // namespace seabattle::platform
