#include <memory>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/network/listening.h"
#include "cli/network/server_output.h"
#include "club/store.h"
#include "engine/level.h"
#include "platform/open_files.h"
#include "platform/signals.h"
#include "platform/stop.h"

namespace seabattle::cli {
namespace {

struct ServeOptions {
  ListenOptions listening;
  std::optional<net::Invitation> public_url;
  std::string record;
  std::string data;
};

std::vector<net::Computer> computers() {
  std::vector<net::Computer> all;
  all.reserve(kLevels.size());
  for (const Level level : kLevels) {
    all.push_back({std::string(kLevelNames[level]), net::engine_strategies(level)});
  }
  return all;
}

/// Leaves some descriptors spare, so that a newcomer can always be accepted and answered.
net::Limits limits_for(std::size_t open_files) {
  net::Limits limits;
  const std::size_t spare = std::min(2 * limits.closing_connections, open_files / 2);
  limits.connections = std::min(limits.connections, open_files - spare);
  limits.closing_connections = std::min(limits.closing_connections, open_files / 8);
  return limits;
}

std::unique_ptr<net::Server> start_server(const ServeOptions& given, net::ServerOptions options) {
  try {
    if (!given.data.empty()) options.store = std::make_shared<club::Store>(given.data);
    return given.listening.listen(std::move(options));
  } catch (const club::StorageError& error) {
    throw UsageError("cannot use the data folder " + given.data + ": " + error.what());
  }
}

int serve(const ServeOptions& given) {
  platform::Stop stop;
  stop.catch_signals();
  // Neither a log that nobody reads any more nor a record at its size limit may end the games.
  platform::survive_broken_pipes();
  platform::survive_file_size_limit();
  ServerOutput output(given.record);

  const net::ServerOptions options{
      .public_url = given.public_url,
      .limits = limits_for(platform::raise_open_file_limit().raised),
      .computers = computers(),
      .on_log = [&output](const std::string& text) { output.log(text); },
      .on_game = [&output](const Record& game) { output.keep(game); }};
  std::unique_ptr<net::Server> server = start_server(given, options);
  print_links(given.public_url ? std::vector{*given.public_url} : server->invitations());
  const net::Address bound{given.listening.address.host, server->own_invitation().address.port};
  output.log("listening on " + bound.text() + " for up to " +
             std::to_string(options.limits.connections) + " connections");
  if (!given.data.empty()) {
    output.log("keeping the data in " + given.data + ", with " +
               counted(static_cast<long long>(server->rooms()), "open room"));
  }
  stop.wait();
  server.reset();
  output.finish("stopped");
  return kDone;
}

}  // namespace

Command serve_command() {
  const auto given = std::make_shared<ServeOptions>();
  const Setter into_url = [given](const std::string& text) -> std::optional<Problem> {
    given->public_url = net::Invitation::parse_base(text);
    // Without its scheme, any stray words would pass for a host's name.
    if (given->public_url && text.find("://") != std::string::npos) return std::nullopt;
    return Problem{"is not a URL, such as https://example.org/sea/"};
  };
  const Setter into_data = [given](const std::string& text) -> std::optional<Problem> {
    // A script's unset variable must not quietly leave the club in memory.
    if (text.empty()) return Problem{"is not a folder's name"};
    given->data = text;
    return std::nullopt;
  };
  std::vector<Option> options{
      {"--data", "DIR",
       "Keep players, ratings and all games in this folder, and not only in memory", into_data}};
  given->listening.declare(options);
  options.insert(
      options.end(),
      {{"--public-url", "URL", "What invitations begin with, behind a proxy", into_url},
       {"--record", "FILE", "Append every game to this record", into_text(given->record)}});
  return {
      .name = "serve",
      .summary =
          "Run a standing server with rooms, pairing and ratings, for browsers, windows and bots",
      .options = options,
      .run = [given] { return serve(*given); }};
}

}  // namespace seabattle::cli
