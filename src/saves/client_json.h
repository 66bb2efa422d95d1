#pragma once

// A saved client as JSON. Its parts are kept as the protocol's own messages.

#include "base/json_node.h"
#include "online/client.h"

namespace seabattle::net {

Json client_json(const Client::Saved& saved);
/// Also notes a problem unless `Client::restore` takes the result, and it plays by those rules.
Client::Saved read_client(const JsonField& object, const RuleSet& rules);

}  // namespace seabattle::net
