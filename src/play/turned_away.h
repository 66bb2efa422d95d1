#pragma once

#include <string>

#include "base/phrase.h"
#include "online/client.h"

namespace seabattle::play {

/// Why a network game did not begin, and what to do about it. `server` is its host and port.
Phrase why_turned_away(const net::Client& client, const std::string& server);

}  // namespace seabattle::play
