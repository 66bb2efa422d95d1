#include "cli/network/network_bot.h"

#include <iostream>

#include "base/random.h"
#include "cli/input/bot_options.h"
#include "cli/input/rules_option.h"
#include "cli/network/bot_seat.h"
#include "cli/network/refusals.h"
#include "cli/output/boards.h"
#include "cli/output/terminal.h"
#include "command_line/times.h"
#include "online/room.h"

namespace seabattle::cli {

void NetworkBotOptions::declare(std::vector<Option>& options) {
  options.insert(
      options.end(),
      {{"--bot", "BOT", "Who plays on this side", into_text(bot), true},
       {"--name", "NAME", "What the other player sees (the bot's name)", into_text(name)},
       {"--record", "FILE", "Append the game to this record", into_text(record)},
       {"--seed", "S", "For a level, or a bot given {seed}", into_seed(seed)},
       {"--clock", "T", "How long a shot may take in the room that it opens (no limit)",
        into_seconds(clock, net::kShortestClock, net::kLongestWait)},
       rules_option(rules)});
  // While the bot thinks, nothing answers the room, and the other player may resign meanwhile.
  add_referee_options(options, settings, net::Room::kPatience / 2);
}

std::optional<net::Seconds> NetworkBotOptions::shot_clock() const {
  return clock > 0 ? std::optional(net::Seconds(clock)) : std::nullopt;
}

NetworkBot::NetworkBot(const NetworkBotOptions& options)
    : options_(options),
      command_(finder_.find(options.bot).bot),
      recorder_(options.record),
      seed_(options.seed.value_or(fresh_seed())) {
  stop_.catch_signals();
  start_bot(options.rules.value_or(RuleSet()));
}

void NetworkBot::start_bot(const RuleSet& rules) {
  arena::RefereeSettings settings = options_.settings;
  settings.rules = rules;
  bot_.emplace(command_, seed_, settings, stop_);
}

int NetworkBot::play(const net::Invitation& invitation, net::Hello hello) {
  hello = introduce(std::move(hello));
  hello.code = invitation.code;
  Outcome outcome = sit(invitation, net::Client(hello));
  const std::optional<net::OpenInvitation> offer = outcome.client.offer();
  if (offer && !options_.rules) {
    hello.rules = offer->rules;
    start_bot(hello.rules);  // The first has been asked nothing yet.
    outcome = sit(invitation, net::Client(hello));
  }

  if (outcome.record) {
    std::cout << final_boards(*outcome.record) << '\n' << verdict(*outcome.record);
    conclude(invitation, outcome);
  }
  if (stop_.requested()) return interrupted_status();
  if (outcome.record) return kDone;
  throw CannotJoin(invitation, why_no_game(outcome.client));
}

net::Hello NetworkBot::introduce(net::Hello hello) const {
  hello.name = name();
  hello.bot = true;
  hello.rules = options_.rules.value_or(RuleSet());
  return hello;
}

NetworkBot::Outcome NetworkBot::sit(const net::Invitation& server, const net::Client& client) {
  if (!bot_) start_bot(client.hello().rules);
  BotSeat seat(server, client, *bot_, stop_);
  std::optional<Record> record = seat.play();
  if (record) {
    for (const Fault& fault : record->faults) warn(command_.name + " " + fault.text);
    bot_.reset();
    seed_ = Random(seed_).next();  // Or it would hide its fleet in the same place again.
  }
  return {std::move(record), seat.client()};
}

void NetworkBot::conclude(const net::Invitation& server, const Outcome& outcome) {
  if (const std::optional<net::Archived> archived = outcome.client.player().archived()) {
    net::Invitation site = server;
    site.code.clear();
    std::cout << "Review: " << site.link() << "#game=" << archived->game << '\n';
  }
  std::cout << std::flush;
  recorder_.keep(
      outcome.record.value());  // Last, so that a full disk does not hide the result too.
}

}  // namespace seabattle::cli
