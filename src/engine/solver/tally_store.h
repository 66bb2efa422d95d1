#pragma once

#include <cstddef>

namespace seabattle::solver {

/// The memory for a graph's tallies: on huge pages where the system has them, since the sweeps
/// jump about in tens of megabytes, and first touching those in small pages takes longer than a
/// whole solve.
class TallyStore {
 public:
  TallyStore() = default;
  TallyStore(const TallyStore&) = delete;
  TallyStore& operator=(const TallyStore&) = delete;
  ~TallyStore();

  /// At least that many bytes, aligned to a cache line. Growing discards the contents.
  void* reserve(std::size_t bytes);

  void* data() const { return data_; }

 private:
  void release();

  void* mapping_ = nullptr;
  void* data_ = nullptr;
  std::size_t capacity_ = 0;
};

}  // namespace seabattle::solver
