#include "cli/network/network_bot.h"

#include <iostream>
#include <memory>

#include "base/random.h"
#include "cli/input/bot_options.h"
#include "cli/input/rules_option.h"
#include "cli/network/bot_seat.h"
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
    : options_(options), command_(find_bot(options.bot)), recorder_(options.record) {
  stop_.catch_signals();
  start_bot(options.rules.value_or(RuleSet()));
}

void NetworkBot::start_bot(const RuleSet& rules) {
  arena::RefereeSettings settings = options_.settings;
  settings.rules = rules;
  bot_.emplace(command_, options_.seed.value_or(fresh_seed()), settings, stop_);
}

int NetworkBot::play(const net::Invitation& invitation, net::Hello hello) {
  hello.name = name();
  hello.code = invitation.code;
  hello.rules = options_.rules.value_or(RuleSet());
  auto seat = std::make_unique<BotSeat>(invitation, hello, *bot_, stop_);
  std::optional<Record> record = seat->play();
  if (const std::optional<net::OpenInvitation> offer = seat->offer(); offer && !options_.rules) {
    seat.reset();
    hello.rules = offer->rules;
    start_bot(hello.rules);  // The first has been asked nothing yet.
    seat = std::make_unique<BotSeat>(invitation, hello, *bot_, stop_);
    record = seat->play();
  }

  if (record) {
    for (const Fault& fault : record->faults) warn(command_.name + " " + fault.text);
    std::cout << final_boards(*record) << '\n' << verdict(*record) << std::flush;
    recorder_.keep(*record);  // Last, so that a full disk does not hide the result too.
  }
  if (stop_.requested()) return interrupted_status();
  if (record) return kDone;
  throw std::runtime_error("cannot join " + invitation.address.text() + ": " + seat->why_no_game());
}

}  // namespace seabattle::cli
