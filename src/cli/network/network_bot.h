#pragma once

// What `host` and `join` have in common: a protocol bot in a seat of a network game.

#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "arena/referee/bot.h"
#include "cli/input/bot_finder.h"
#include "cli/input/files.h"
#include "command_line/usage.h"
#include "online/client.h"
#include "transport/address.h"

namespace seabattle::cli {

struct NetworkBotOptions {
  std::string bot;
  std::string name;
  std::string record;
  std::optional<std::uint64_t> seed;
  arena::RefereeSettings settings;
  int clock = 0;  ///< For whoever opens the room.
  /// If none are given, a new room is classic, and a guest takes those of the room.
  std::optional<RuleSet> rules;

  void declare(std::vector<Option>& options);
  std::optional<net::Seconds> shot_clock() const;
};

/// No game could begin.
class CannotJoin : public std::runtime_error {
 public:
  CannotJoin(const net::Invitation& server, std::string_view why)
      : std::runtime_error("cannot join " + server.address.text() + ": " + std::string(why)) {}
};

class NetworkBot {
 public:
  struct Outcome {
    std::optional<Record> record;  ///< Nothing if no game began.
    net::Client client;            ///< As it ended.
  };

  /// Starts the bot and opens the record, before anybody is kept waiting. Throws `UsageError`.
  explicit NetworkBot(const NetworkBotOptions& options);

  /// Plays one game, prints it, and gives the exit status. If `hello` opens a room for a friend,
  /// its link is printed first.
  int play(const net::Invitation& invitation, net::Hello hello = {});

  /// Adds who the bot is, and the rules that were asked for.
  net::Hello introduce(net::Hello hello) const;
  /// Plays one game, with a new process if the last has played.
  Outcome sit(const net::Invitation& server, const net::Client& client);
  /// After a game's result has been printed: adds the link to its review, and records it.
  void conclude(const net::Invitation& server, const Outcome& outcome);

  const std::string& name() const { return was_named() ? options_.name : command_.name; }
  bool was_named() const { return !options_.name.empty(); }
  const platform::Stop& stop() const { return stop_; }
  bool interrupted() const { return stop_.requested(); }

 private:
  void start_bot(const RuleSet& rules);

  const NetworkBotOptions& options_;
  BotFinder finder_{/*sandboxed=*/false};
  arena::BotCommand command_;
  Recorder recorder_;
  platform::Stop stop_;
  std::uint64_t seed_;  ///< For the next game.
  std::optional<arena::Bot> bot_;
};

}  // namespace seabattle::cli
