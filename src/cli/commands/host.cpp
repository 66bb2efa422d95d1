#include <memory>
#include <thread>

#include "cli/commands/commands.h"
#include "cli/input/bot_options.h"
#include "cli/network/listening.h"
#include "cli/network/network_bot.h"

namespace seabattle::cli {
namespace {

struct HostOptions {
  ListenOptions listening;
  NetworkBotOptions player;
};

int host(const HostOptions& options) {
  NetworkBot bot(options.player);
  const net::ServerOptions room = net::hosting(bot.name(), options.player.shot_clock(), false,
                                               options.player.rules.value_or(RuleSet()));
  const std::unique_ptr<net::Server> server = options.listening.listen(room);
  print_links(server->invitations());
  const int status = bot.play(server->own_invitation(), {.secret = room.hosted->secret});

  // A guest who is cut off just now has yet to learn how the game ended.
  while (server->rooms() > 0 && !bot.interrupted()) {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return status;
}

}  // namespace

Command host_command() {
  const auto given = std::make_shared<HostOptions>();
  std::vector<Option> options;
  given->listening.declare(options);
  given->player.declare(options);
  return {.name = "host",
          .summary = "Print an invitation, and let a bot play one game with whoever opens it",
          .options = options,
          .run = [given] { return host(*given); },
          .footer = std::string(kBotHelp) + std::string(kSourcesHelp)};
}

}  // namespace seabattle::cli
