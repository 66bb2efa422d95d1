#include "arena/tournament/match.h"

#include <algorithm>

#include "base/random.h"
#include "base/text.h"

namespace seabattle::arena {

Record Match::play(int number, const platform::Stop& stop, Transcript* transcript) const {
  const Pairing pairing{.bots = bots,
                        .first = Side((number - 1) % 2),
                        .seed = derived_seed(seed, number),
                        .time_limits = time_limits};
  Record record = referee_game(pairing, settings, stop, transcript);
  record.seed = seed;
  record.number = number;
  record.terms = terms();
  return record;
}

std::string Match::terms() const {
  std::string words = recorded_terms(settings, sandboxed);
  for (const Side side : kSides) {
    if (!time_limits[side]) continue;
    words += ", " + std::to_string(time_limits[side]->count()) +
             (side == Side(0) ? " ms for A" : " ms for B");
  }
  return words;
}

bool Match::owns(const Record& record) const {
  return record.seed == seed && record.number && !record.tournament &&
         record.repeats_are_misses == settings.repeats_are_misses &&
         std::ranges::equal(record.players, bots, {}, {}, &BotCommand::name);
}

std::vector<std::string> Score::add(const Record& record) {
  ++games_;
  if (record.winner) ++wins_[*record.winner];
  if (record.reason != Reason::sunk) count_forfeits(record);

  std::vector<std::string> warnings;
  const auto warn = [&](Side side, const std::string& text) {
    const std::string warning = printable(record.players[side]) + " " + printable(text, 400);
    const bool is_new = warned_.insert(warning).second;
    if (is_new) warnings.push_back(warning);
  };
  for (const Fault& fault : record.faults) warn(fault.player, fault.text);
  for (const Side side : kSides) {
    if (record.fleets[side] && record.fleets[side] == previous_fleets_[side]) {
      warn(side,
           "placed the same fleet twice running. If it is seeded by the clock, or not at all, the "
           "games are not independent and the interval is too narrow");
    }
  }
  previous_fleets_ = record.fleets;
  return warnings;
}

void Score::count_forfeits(const Record& record) {
  const int game = record.number.value_or(games_);
  // Two that forfeited for one reason are counted together, with the messages of both.
  const bool same_reason = loss_of(record, Side(0)).reason == loss_of(record, Side(1)).reason;
  if (!record.winner && same_reason) {
    count_forfeit(std::nullopt, {record.reason, record.detail}, game);
    return;
  }
  for (const Side side : kSides) {
    if (record.winner != side) count_forfeit(side, loss_of(record, side), game);
  }
}

void Score::count_forfeit(std::optional<Side> loser, const Loss& loss, int game) {
  auto kind = std::ranges::find_if(forfeits_, [&](const Forfeits& known) {
    return known.loser == loser && known.reason == loss.reason;
  });
  if (kind == forfeits_.end())
    kind = forfeits_.insert(kind, {loser, loss.reason, 0, game, loss.detail});
  ++kind->count;
}

}  // namespace seabattle::arena
