#pragma once

#include <string>
#include <string_view>

#include "online/client.h"
#include "saves/progress.h"
#include "saves/unreadable.h"

namespace seabattle::saves {

/// A seat in a network game, kept so that a program which has crashed can return to it. It holds
/// the seat's key and the fleet. Its rules are `client.hello.rules`.
struct SavedSeat {
  std::string server;  ///< Its URL.
  Progress progress;
  net::Client::Saved client;
};

std::string to_text(const SavedSeat& seat);
/// `Client::restore` takes the client of a seat that is read.
Result<SavedSeat, Unreadable> parse_saved_seat(std::string_view text);

}  // namespace seabattle::saves
