#pragma once

#include <string>

#include "base/json.h"
#include "play/session.h"

namespace seabattle::wasm {

/// All that the page shows of a session. `server` is the page's host.
Json game_view(const play::Session& session, const std::string& server, net::Time now);

/// For the button that returns to a saved game. The page words it without the core.
Json opponent_view(const play::Session& session);

}  // namespace seabattle::wasm
