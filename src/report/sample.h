#pragma once

#include <optional>
#include <string>
#include <vector>

#include "record/record.h"

namespace seabattle::report {

/// What a page needs to replay a game. A report keeps thousands, and a `Record` is far larger.
struct Sample {
  Sample(PerSide<int> its_players, const Record& record);

  PerSide<int> players;         ///< Their places in the standings.
  PerSide<std::string> fleets;  ///< Their marks. Empty if never shown.
  Side first;
  std::string shots;              ///< As replay.js reads them.
  std::vector<std::string> told;  ///< Each hit's and kill's whole answer, unless `tell=sunk`.
  std::optional<Side> winner;
  Reason reason;
  std::string detail;
};

}  // namespace seabattle::report
