#pragma once

// The seat that the first release's page keeps in a browser, under "seabattle.seat1.".

#include <optional>
#include <string>
#include <string_view>

#include "saves/saved_seat.h"

namespace seabattle::saves {

struct PageSeat1 {
  SavedSeat seat;

  /// If the seat is lost already: the name of the refusal, "unreachable" or "broken".
  std::string end;
};

/// Takes the stored entry's field "saved".
Result<PageSeat1, Unreadable> parse_page_seat1(std::string_view text);

}  // namespace seabattle::saves
