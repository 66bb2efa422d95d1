#pragma once

#include <string>
#include <string_view>

namespace seabattle::net {

class Lobby;

struct Page {
  int status = 200;
  std::string_view type = "text/plain; charset=utf-8";
  std::string body;
};

/// What the server answers to a plain HTTP request for that path.
Page page_for(std::string_view path, const Lobby& lobby);

}  // namespace seabattle::net
