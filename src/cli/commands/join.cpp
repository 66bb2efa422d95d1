#include <memory>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/input/bot_options.h"
#include "cli/network/network_bot.h"
#include "engine/level.h"

namespace seabattle::cli {
namespace {

struct JoinOptions {
  std::string link;
  bool open = false;
  std::string computer;
  NetworkBotOptions player;
};

int join(const JoinOptions& options) {
  if (!options.open && (!options.computer.empty() || options.player.shot_clock())) {
    throw UsageError("--computer and --clock are for a new room, and need --open");
  }
  const std::optional<net::Invitation> invitation = options.open
                                                        ? net::Invitation::parse_base(options.link)
                                                        : net::Invitation::parse(options.link);
  if (!invitation) {
    throw UsageError(in_quotes(options.link) +
                     (options.open ? " is not a server's URL, such as https://example.org/sea/"
                                   : " is not an invitation, such as http://192.0.2.7:4321/CODE"));
  }
  net::Hello hello;
  if (options.open) hello.open = {options.computer, options.player.shot_clock()};
  return NetworkBot(options.player).play(*invitation, hello);
}

}  // namespace

Command join_command() {
  const auto given = std::make_shared<JoinOptions>();
  const Setter into_computer = [given](const std::string& text) {
    given->computer = text;
    Level checked{};
    return into_choice(checked, kLevelNames)(text);
  };
  std::vector<Option> options{
      {"LINK", "", "The host's invitation, or with --open a standing server's URL",
       into_text(given->link), true},
      {"--open", "", "Open a room there, and print its link first", &given->open},
      {"--computer", "LEVEL", "Play the server's computer in that room", into_computer}};
  given->player.declare(options);
  return {.name = "join",
          .summary = "Let a bot play one game by invitation, or on a standing server",
          .options = options,
          .run = [given] { return join(*given); },
          .footer =
              "With --open, --rules are those of the new room. Without it the bot plays by the\n"
              "room's rules, and --rules refuses a room that has others.\n\n" +
              std::string(kBotHelp)};
}

}  // namespace seabattle::cli
