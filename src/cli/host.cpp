#include <iostream>
#include <memory>

#include "cli/bot_options.h"
#include "cli/commands.h"
#include "cli/network_bot.h"
#include "net/server.h"

namespace seabattle::cli {
namespace {

struct HostOptions {
  net::Address listen;
  NetworkBotOptions player;
};

int host(const HostOptions& options) {
  NetworkBot bot(options.player);
  const auto server = net::Server::listen(options.listen, net::RoomKeys::fresh(true));
  if (!server) {
    const bool taken = server.error() == std::errc::address_in_use;
    throw UsageError("cannot listen on " + options.listen.text() + ": " +
                     (taken ? "another program has that port. Port 0 picks a free one."
                            : server.error().message()));
  }
  const std::vector<net::Invitation> invitations = (*server)->invitations();
  std::cout << invitations.front().link() << '\n' << std::flush;
  for (std::size_t i = 1; i < invitations.size(); ++i) {
    std::cerr << "Or: " << invitations[i].link() << '\n';
  }
  std::cerr << "Waiting for the other player to open that link.\n";
  return bot.play((*server)->own_invitation());
}

}  // namespace

Command host_command() {
  const auto given = std::make_shared<HostOptions>();
  const Setter into_address = [given](const std::string& text) -> std::optional<Problem> {
    const std::optional<net::Address> address = net::Address::parse(text);
    if (!address) return Problem{"is not an address with a port, such as 0.0.0.0:4321"};
    given->listen = *address;
    return std::nullopt;
  };
  std::vector<Option> options{{"--listen", "ADDRESS:PORT",
                               "Where to wait; port 0 picks a free one (everywhere, on 4321)",
                               into_address}};
  given->player.declare(options);
  return {.name = "host",
          .summary = "Print an invitation, and let a bot play one game with whoever opens it",
          .options = options,
          .run = [given] { return host(*given); },
          .footer = std::string(kBotHelp)};
}

}  // namespace seabattle::cli
