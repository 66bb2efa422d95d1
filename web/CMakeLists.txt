file(CONFIGURE OUTPUT assets.cpp CONTENT [[
#include "net/web_assets.h"
std::string_view seabattle::net::web_asset(std::string_view /*name*/) { return {}; }
]])
seabattle_library(web SOURCES ${CMAKE_CURRENT_BINARY_DIR}/assets.cpp)
