#include <memory>

#include "cli/bot_options.h"
#include "cli/commands.h"
#include "cli/network_bot.h"

namespace seabattle::cli {
namespace {

struct JoinOptions {
  net::Invitation invitation;
  NetworkBotOptions player;
};

}  // namespace

Command join_command() {
  const auto given = std::make_shared<JoinOptions>();
  const Setter into_invitation = [given](const std::string& text) -> std::optional<Problem> {
    const std::optional<net::Invitation> invitation = net::Invitation::parse(text);
    if (!invitation) return Problem{"is not an invitation, such as http://192.0.2.7:4321/CODE"};
    given->invitation = *invitation;
    return std::nullopt;
  };
  std::vector<Option> options{{"LINK", "", "The host's invitation", into_invitation, true}};
  given->player.declare(options);
  return {.name = "join",
          .summary = "Let a bot play one game by invitation",
          .options = options,
          .run = [given] { return NetworkBot(given->player).play(given->invitation); },
          .footer = std::string(kBotHelp)};
}

}  // namespace seabattle::cli
