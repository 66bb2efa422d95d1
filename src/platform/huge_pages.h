#pragma once

#include <cstddef>

namespace seabattle::platform {

/// Memory straight from the system, on huge pages where it has them. A page costs nothing until it
/// is touched.
class HugePages {
 public:
  static constexpr std::size_t kPageBytes = std::size_t{2} << 20U;

  /// Throws `std::bad_alloc`.
  explicit HugePages(std::size_t bytes);
  HugePages(const HugePages&) = delete;
  HugePages& operator=(const HugePages&) = delete;
  ~HugePages();

  /// Aligned to a huge page.
  void* data() const { return data_; }
  std::size_t size() const { return size_; }

 private:
  std::size_t size_;
  void* mapping_;
  void* data_;
};

}  // namespace seabattle::platform
