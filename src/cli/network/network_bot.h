#pragma once

// What `host` and `join` have in common: a protocol bot in a seat of a network game.

#include <optional>
#include <string>
#include <vector>

#include "arena/referee/bot.h"
#include "cli/input/files.h"
#include "command_line/usage.h"
#include "online/messages.h"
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

class NetworkBot {
 public:
  /// Starts the bot and opens the record, before anybody is kept waiting. Throws `UsageError`.
  explicit NetworkBot(const NetworkBotOptions& options);

  /// Plays one game, prints it, and gives the exit status. If `hello` opens a room for a friend,
  /// its link is printed first.
  int play(const net::Invitation& invitation, net::Hello hello = {});

  const std::string& name() const { return options_.name.empty() ? command_.name : options_.name; }
  bool interrupted() const { return stop_.requested(); }

 private:
  void start_bot(const RuleSet& rules);

  const NetworkBotOptions& options_;
  arena::BotCommand command_;
  Recorder recorder_;
  platform::Stop stop_;
  std::optional<arena::Bot> bot_;
};

}  // namespace seabattle::cli
