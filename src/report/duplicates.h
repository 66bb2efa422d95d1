#pragma once

#include <cstdint>
#include <unordered_map>

#include "record/record.h"

namespace seabattle::report {

/// Tells a game that is given again from one that only looks alike. It is for games outside
/// tournaments, which have no fixture to be known by. docs/reports.md gives the rules.
class Duplicates {
 public:
  void start_file() { ++file_; }

  /// False for a game seen before.
  bool add(const Record& record);

 private:
  struct Sightings {
    int counted = 0;
    int file = 0;     ///< The last that had it,
    int in_file = 0;  ///< and how often.
  };

  std::unordered_map<std::uint64_t, Sightings> games_;
  int file_ = 0;
};

}  // namespace seabattle::report
