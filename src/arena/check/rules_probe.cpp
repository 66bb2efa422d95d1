#include "arena/check/rules_probe.h"

namespace seabattle::arena {
namespace {

bool arranges_classic_fleet(const BotCommand& command, std::uint64_t seed, RefereeSettings settings,
                            const platform::Stop& stop) {
  settings.rules = {};
  return static_cast<bool>(Bot(command, seed, settings, stop).arrange());
}

std::optional<Phrase> reaction_to_rules(BotPipes& pipes, const RefereeSettings& settings) {
  constexpr std::chrono::milliseconds kBetweenLooks{20};
  pipes.send(to_text(protocol::Rules{settings.rules.pairs()}));
  for (auto left = settings.startup; left.count() > 0 && pipes.process().has_unread_input();
       left -= kBetweenLooks) {
    pipes.prints_within(kBetweenLooks);
  }
  if (pipes.prints_within(settings.time_limit)) return phrase("it printed an answer to that line");
  if (pipes.output_ended() || pipes.has_exited()) return phrase("it exited on reading that line");
  return std::nullopt;
}

}  // namespace

std::optional<Phrase> probe_rules_line(const BotCommand& command, std::uint64_t seed,
                                       const RefereeSettings& settings, bool hung_on_fleet,
                                       const platform::Stop& stop) {
  if (settings.rules.is_classic() || !arranges_classic_fleet(command, seed, settings, stop)) {
    return std::nullopt;
  }
  BotPipes pipes(command, seed, stop);
  if (const std::optional<Phrase> sign = reaction_to_rules(pipes, settings)) {
    return ignored_rules(*sign, settings.rules);
  }
  if (!hung_on_fleet) return std::nullopt;
  return phrase(
      "It ignored the Rules line, or cannot place that fleet in time: it arranges when no such "
      "line comes, but hangs after \"%1\".",
      to_text(protocol::Rules{settings.rules.pairs()}));
}

}  // namespace seabattle::arena
