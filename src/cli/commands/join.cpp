#include <algorithm>
#include <memory>

#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/input/bot_options.h"
#include "cli/network/network_bot.h"
#include "cli/network/paired_games.h"
#include "cli/network/server_url.h"
#include "engine/level.h"

namespace seabattle::cli {
namespace {

struct JoinOptions {
  std::string link;
  bool open = false;
  std::string computer;
  bool is_public = false;
  bool pair = false;
  int games = 0;  ///< If not given.
  std::string identity;
  NetworkBotOptions player;
};

void refuse_misfits(const JoinOptions& options) {
  const bool shapes_room = !options.computer.empty() || options.player.shot_clock();
  if (options.pair && (options.open || shapes_room || options.is_public)) {
    throw UsageError(
        "with --pair the server chooses the opponent and the clock, and every game is public. "
        "Leave out --open, --computer, --clock and --public");
  }
  if (!options.open && shapes_room) {
    throw UsageError("--computer and --clock are for a new room, and need --open");
  }
  if (!options.open && options.is_public) {
    throw UsageError("--public is for a new room, and needs --open");
  }
  if (!options.pair && options.games > 0) {
    throw UsageError("--games is for paired games, and needs --pair");
  }
}

net::Invitation destination(const JoinOptions& options) {
  if (options.pair) return club_url(options.link);
  if (options.open) return server_url(options.link);
  if (const std::optional<net::Invitation> invitation = net::Invitation::parse(options.link)) {
    return *invitation;
  }
  throw UsageError(in_quotes(options.link) +
                   " is not an invitation, such as http://192.0.2.7:4321/CODE");
}

int join(const JoinOptions& options) {
  refuse_misfits(options);
  const net::Invitation server = destination(options);
  std::optional<IdentityFile> identity;
  if (!options.identity.empty()) identity.emplace(options.identity, server);
  if (identity && !identity->exists() && !options.pair) {
    throw UsageError(identity->name() + " does not exist, and only --pair makes a new identity");
  }

  NetworkBot bot(options.player);
  if (options.pair) return play_paired_games(bot, server, identity, std::max(options.games, 1));
  net::Hello hello;
  if (options.open) hello.open = {options.computer, options.player.shot_clock(), options.is_public};
  if (identity) hello.key = identity->key();
  return bot.play(server, hello);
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
      {"LINK", "", "The host's invitation, or with --open or --pair a server's URL",
       into_text(given->link), true},
      {"--open", "", "Open a room there, and print its link first", &given->open},
      {"--computer", "LEVEL", "Play the server's computer in that room", into_computer},
      {"--public", "", "Let anybody watch that room, and the server keep its game",
       &given->is_public},
      {"--pair", "", "Play whoever the server finds: a bot, or a person who meets bots",
       &given->pair},
      {"--games", "N", "Stay for N paired games (1)", into_number(given->games, 1, 1'000'000)},
      {"--identity", "FILE", "The bot's key, made on first use; without one it is an unrated guest",
       into_text(given->identity)}};
  given->player.declare(options);
  return {
      .name = "join",
      .summary = "Let a bot play by invitation, or on a standing server",
      .options = options,
      .run = [given] { return join(*given); },
      .footer =
          "With --open, --rules are those of the new room. With --pair they choose the ladder,\n"
          "and a new identity is registered under --name. With an invitation the bot plays by\n"
          "the room's rules, and --rules refuses a room that has others.\n\n" +
          std::string(kBotHelp) + std::string(kSourcesHelp)};
}

}  // namespace seabattle::cli
