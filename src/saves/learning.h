#pragma once

#include <string>

namespace seabattle::saves {

/// What the player lets the expert learn from their history.
struct Learning {
  bool is_on = true;
  /// A record's date. Games that began before it are forgotten.
  std::string since;
};

}  // namespace seabattle::saves
