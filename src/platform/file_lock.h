#pragma once

#include <string>

#include "platform/descriptor.h"

namespace seabattle::platform {

/// Tries to lock a file, which it creates if need be, for as long as this lives. The system frees
/// the lock however the program ends.
class FileLock {
 public:
  explicit FileLock(const std::string& path);

  /// False too where there can be no lock, as in a read-only folder.
  bool held_by_another() const { return held_by_another_; }

 private:
  Descriptor file_;
  bool held_by_another_ = false;
};

}  // namespace seabattle::platform
