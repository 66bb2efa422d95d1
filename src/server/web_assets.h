#pragma once

#include <string_view>

namespace seabattle::net {

/// A file of the browser client, compiled in from web/: "index.html", "app.js", "app.css" or a
/// font. Empty for any other name, and in a build without the client.
std::string_view web_asset(std::string_view name);

}  // namespace seabattle::net
