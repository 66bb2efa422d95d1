#include <iostream>
#include <memory>

#include "cli/commands/commands.h"
#include "cli/input/files.h"
#include "cli/network/listening.h"
#include "engine/engine.h"
#include "platform/open_files.h"
#include "platform/signals.h"
#include "platform/stop.h"
#include "record/record_json.h"

namespace seabattle::cli {
namespace {

struct ServeOptions {
  ListenOptions listening;
  std::optional<net::Invitation> public_url;
  std::string record;
};

class EngineStrategy : public net::Strategy {
 public:
  explicit EngineStrategy(std::shared_ptr<Engine> engine) : engine_(std::move(engine)) {}

  Fleet place_fleet() override { return engine_->place_fleet(); }
  Cell choose_shot(const Position& position) override {
    return engine_->choose_shot(position).value();
  }

 private:
  std::shared_ptr<Engine> engine_;
};

net::Computers computers() {
  const auto engine = [](Level level) { return std::make_shared<Engine>(EngineOptions{level}); };
  // `hard` keeps nothing from shot to shot but its solver's 40 MB, so all its games share one.
  const auto make = [engine, hard = engine(Level::hard)](const std::string& name) {
    const Level level = kLevelNames.find(name).value();
    return std::make_shared<EngineStrategy>(level == Level::hard ? hard : engine(level));
  };
  return {{kLevelNames.spellings.begin(), kLevelNames.spellings.end()}, make};
}

std::size_t possible_connections() {
  constexpr std::size_t kSpare = 64;
  return std::max(platform::raise_open_file_limit().raised, 2 * kSpare) - kSpare;
}

void log(const std::string& text) { std::cerr << date_now() + ' ' + text + '\n'; }

int serve(const ServeOptions& given) {
  platform::Stop stop;
  stop.catch_signals();
  // Neither a log that nobody reads any more nor a record at its size limit may end the games.
  platform::survive_broken_pipes();
  platform::survive_file_size_limit();
  Recorder recorder(given.record);
  net::ServerOptions options{
      .public_url = given.public_url, .computers = computers(), .on_log = log};
  options.limits.connections = std::min(options.limits.connections, possible_connections());
  options.on_game = [&recorder](const Record& game) {
    try {
      recorder.keep(game);
    } catch (const std::runtime_error& error) {
      // A full disk is no reason to end the other games, and the log keeps this one.
      log(std::string(error.what()) + ": " + to_json(game));
    }
  };

  std::unique_ptr<net::Server> server = given.listening.listen(options);
  print_links(given.public_url ? std::vector{*given.public_url} : server->invitations());
  const net::Address bound{given.listening.address.host, server->own_invitation().address.port};
  log("listening on " + bound.text() + " for up to " + std::to_string(options.limits.connections) +
      " connections");
  stop.wait();
  server.reset();
  log("stopped");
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
  std::vector<Option> options;
  given->listening.declare(options);
  options.insert(
      options.end(),
      {{"--public-url", "URL", "What invitations begin with, behind a proxy", into_url},
       {"--record", "FILE", "Append every game to this record", into_text(given->record)}});
  return {.name = "serve",
          .summary = "Run a standing server with many rooms, for browsers and windows",
          .options = options,
          .run = [given] { return serve(*given); }};
}

}  // namespace seabattle::cli
