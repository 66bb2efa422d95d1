#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "transport/message_socket.h"

namespace seabattle::net {

class Lobby;

/// Any web page may open a WebSocket to any address, and only the server's own may play.
bool is_own_page(const Upgrade& upgrade, const std::optional<Invitation>& public_url);

/// What the server answers to a plain HTTP request for that path.
Page page_for(std::string_view path, const Lobby& lobby);

}  // namespace seabattle::net
