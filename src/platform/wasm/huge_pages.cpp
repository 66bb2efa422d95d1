#include "platform/huge_pages.h"

#include <new>

namespace seabattle::platform {
namespace {

// WebAssembly's memory has no huge pages to align to.
constexpr std::align_val_t kCacheLine{64};

}  // namespace

HugePages::HugePages(std::size_t bytes)
    : size_(bytes), mapping_(operator new(bytes, kCacheLine)), data_(mapping_) {}

HugePages::~HugePages() { operator delete(mapping_, kCacheLine); }

}  // namespace seabattle::platform
