#pragma once

// What `host` and `join` have in common: a protocol bot in a seat of a network game.

#include <string>
#include <vector>

#include "arena/bot.h"
#include "cli/files.h"
#include "cli/usage.h"
#include "net/address.h"
#include "net/messages.h"

namespace seabattle::cli {

struct NetworkBotOptions {
  std::string bot;
  std::string name;
  std::string record;
  std::optional<std::uint64_t> seed;
  arena::Terms terms;

  void declare(std::vector<Option>& options);
};

class NetworkBot {
 public:
  /// Checks the bot and the record, before anybody is kept waiting. Throws `UsageError`.
  explicit NetworkBot(const NetworkBotOptions& options);

  /// Plays one game, prints it, and gives the exit status.
  int play(const net::Invitation& invitation, net::Hello hello = {});

  const std::string& name() const { return options_.name.empty() ? command_.name : options_.name; }
  bool interrupted() const { return stop_.requested(); }

 private:
  const NetworkBotOptions& options_;
  arena::BotCommand command_;
  Recorder recorder_;
  arena::Stop stop_;
};

}  // namespace seabattle::cli
