#pragma once

#include "platform/descriptor.h"

namespace seabattle::platform {

/// A flag that any thread may set, and that can be waited for together with pipes.
class Event {
 public:
  Event();

  /// Safe in a signal's handler.
  void set() const;
  void clear() const;
  bool is_set() const;

  /// Readable while it is set.
  int descriptor() const { return descriptor_.get(); }

 private:
  Descriptor descriptor_;
};

}  // namespace seabattle::platform
