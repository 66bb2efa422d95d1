#include "play/commentary.h"

#include <algorithm>
#include <cmath>

namespace seabattle::play {
namespace {

Phrase judgement(const general::ShotReview& judged, general::Cell shot, const general::Odds& odds) {
  const Phrase best_chance = percentage(judged.best_chance);
  if (odds.fleets == 0) {
    return odds.exact ? phrase("No fleet fits the answers so far.") : nothing();
  }
  if (judged.best_chance == 0) return phrase("The salvo already had every cell that could hit.");
  if (judged.wasted()) {
    return phrase("Wasted: no ship could be there. The best was %1, with %2.", judged.best,
                  best_chance);
  }
  if (judged.best == shot) return phrase("Its chance was %1, the best there was.", best_chance);
  return phrase("Its chance was %1. The best was %2, with %3.", percentage(judged.chance),
                judged.best, best_chance);
}

Phrase rank_among_costliest(const Review& review) {
  const std::vector<int>& costliest = review.costliest();
  const auto found = std::ranges::find(costliest, review.step());
  if (found == costliest.end()) return nothing();
  return joined(
      {" ", phrase("Costly choice %1 of %2.", found - costliest.begin() + 1, costliest.size())});
}

Phrase fleet_appraisal(const Review& review, Side owner) {
  constexpr int kNoticeable = 3;
  if (!review.record().fleets[owner]) return phrase("The fleet was never shown");
  if (!review.misses_to_sink(owner)) return phrase("Working it out…");
  const long misses = std::lround(*review.misses_to_sink(owner));
  Phrase verdict = phrase("Fleet: as hard to find as most");
  if (misses >= general::kUsualMisses + kNoticeable) verdict = phrase("Fleet: hard to find");
  if (misses <= general::kUsualMisses - kNoticeable) verdict = phrase("Fleet: easy to find");
  return joined(
      {verdict, "\n", phrase("(costs %n miss(es); usually %1)", general::kUsualMisses, misses)});
}

std::vector<Phrase> shooting_appraisal(const Review& review, Side player,
                                       const general::Performance& sum) {
  if (sum.shots == 0) return {phrase("%n shot(s)", 0)};
  Phrase shots = joined({phrase("%n shot(s)", sum.shots), ", ", phrase("%n wasted", sum.wasted)});
  if (review.record().hinted && review.viewer() == player) {
    shots = joined({shots, ", ", phrase("with the hint")});
  }
  const char* const sign = std::lround(sum.luck() * 10) > 0 ? "+" : "";
  return {shots, phrase("Skill: %1 of the best chances", percentage(sum.accuracy())),
          phrase("Luck: %1 hits", joined({sign, with_one_decimal(sum.luck())}))};
}

}  // namespace

Phrase result(const Record& record) {
  if (!record.winner) return phrase("Nobody won");
  const Phrase winner = player_name(record, *record.winner);
  switch (record.reason) {
    case Reason::sunk: return phrase("%1 won", winner);
    case Reason::resigned: return phrase("%1 won by resignation", winner);
    case Reason::timeout: return phrase("%1 won on time", winner);
    case Reason::disconnected: return phrase("%1 won by a lost connection", winner);
    case Reason::cheated: return phrase("%1 won by the audit", winner);
    default: return phrase("%1 won by a bot’s fault", winner);
  }
}

Phrase shot_commentary(const Review& review) {
  if (review.step() == 0) return phrase("Before the first shot.");
  const general::Shot& shot = review.record().game.shots()[review.step() - 1];
  const Phrase fact =
      phrase("Shot %1 of %2. %3: %4, %5.", review.step(), review.steps(),
             player_name(review.record(), shot.shooter), shot.cell, response_name(shot.response()));
  if (review.step() > std::ssize(review.shots())) return fact;
  return joined({fact, rank_among_costliest(review), "\n",
                 judgement(review.shots()[review.step() - 1], shot.cell, review.odds().value())});
}

std::vector<Phrase> appraisal(const Review& review, Side player) {
  if (!review.is_judged()) return {phrase("Working it out…")};
  const general::Performance sum = performance(review.record().game, review.shots(), player);
  std::vector<Phrase> lines = shooting_appraisal(review, player, sum);
  if (review.rates_fleets()) lines.push_back(fleet_appraisal(review, player));
  return lines;
}

}  // namespace seabattle::play
