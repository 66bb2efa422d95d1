#include "server/routes.h"

#include "server/lobby.h"
#include "server/web_assets.h"

namespace seabattle::net {
namespace {

constexpr std::string_view kJson = "application/json";

Page about(const ServerOptions& options) {
  std::string computers;
  for (const Computer& computer : options.computers) {
    computers += (computers.empty() ? "\"" : ",\"") + computer.name + '"';
  }
  return {.type = kJson,
          .body = R"({"protocol":)" + std::to_string(kProtocolVersion) + R"(,"opens_rooms":)" +
                  (options.hosted ? "false" : "true") + R"(,"computers":[)" + computers + "]}\n"};
}

Page health(const Lobby& lobby) {
  return {.type = kJson,
          .body = R"({"status":"ok","rooms":)" + std::to_string(lobby.rooms()) +
                  R"(,"connections":)" + std::to_string(lobby.connections()) + "}\n"};
}

std::string_view type_of(std::string_view asset) {
  if (asset.ends_with(".js")) return "text/javascript; charset=utf-8";
  return asset.ends_with(".css") ? "text/css; charset=utf-8" : "font/woff2";
}

Page client_page() {
  const std::string_view html = web_asset("index.html");
  if (!html.empty()) return {.type = "text/html; charset=utf-8", .body = std::string(html)};
  return {.body =
              "This server was built without its browser client.\n"
              "Paste the link into Game > Connect to server in seabattle-gui.\n"};
}

}  // namespace

bool is_own_page(const Upgrade& upgrade, const std::optional<Invitation>& public_url) {
  if (upgrade.origin.empty() || upgrade.origin.ends_with("://" + upgrade.host)) return true;
  // A proxy may have rewritten the host.
  const std::optional<Invitation> site = Invitation::parse_base(upgrade.origin);
  return site && public_url && site->is_same_site(*public_url);
}

Page page_for(std::string_view path, const Lobby& lobby) {
  path = path.substr(0, path.find('?'));
  // Only the last part counts: a proxy may keep its own folders in front.
  const std::string_view name = path.substr(path.rfind('/') + 1);
  if (name == "health") return health(lobby);
  if (name == "about") return about(lobby.options());
  if (name.find('.') == std::string_view::npos || name == "index.html") return client_page();
  const std::string_view asset = web_asset(name);
  if (asset.empty()) return {.status = 404, .body = "There is no such page.\n"};
  return {.type = type_of(name), .body = std::string(asset)};
}

}  // namespace seabattle::net
