#include "gui/play/commentary.h"

#include <QLocale>

#include "gui/play/notation.h"

namespace seabattle::gui {

QString Commentary::result(const Record& record) {
  if (!record.winner) return tr("Nobody won");
  const QString winner = Notation::player(record, *record.winner);
  switch (record.reason) {
    case Reason::sunk: return tr("%1 won").arg(winner);
    case Reason::resigned: return tr("%1 won by resignation").arg(winner);
    case Reason::timeout: return tr("%1 won on time").arg(winner);
    case Reason::disconnected: return tr("%1 won by a lost connection").arg(winner);
    case Reason::cheated: return tr("%1 won by the audit").arg(winner);
    default: return tr("%1 won by a bot’s fault").arg(winner);
  }
}

QString Commentary::shot(const Review& review) {
  if (review.step() == 0) return tr("Before the first shot.");
  const Notation notation(review.counts_as_bots());
  const Shot& shot = review.record().game.shots()[review.step() - 1];
  QString fact = tr("Shot %1 of %2. %3: %4, %5.")
                     .arg(QString::number(review.step()), QString::number(review.steps()),
                          Notation::player(review.record(), shot.shooter), notation.cell(shot.cell),
                          Notation::answer(shot.answer));
  if (review.shots().empty()) return fact;
  const ShotReview& judged = review.shots()[review.step() - 1];
  const QString best = notation.cell(judged.best);
  const QString best_chance = Notation::percent(judged.best_chance);
  fact += u'\n';
  if (judged.best_chance == 0) return fact + tr("No fleet fits the answers so far.");
  if (judged.wasted()) {
    return fact +
           tr("Wasted: no ship could be there. The best was %1, with %2.").arg(best, best_chance);
  }
  if (judged.best == shot.cell)
    return fact + tr("Its chance was %1, the best there was.").arg(best_chance);
  return fact + tr("Its chance was %1. The best was %2, with %3.")
                    .arg(Notation::percent(judged.chance), best, best_chance);
}

QStringList Commentary::appraisal(const Review& review, Side player) {
  if (review.shots().size() < review.record().game.shots().size()) return {tr("Working it out…")};
  const Performance sum = performance(review.record().game, review.shots(), player);
  if (sum.shots == 0) return {tr("%n shot(s)", nullptr, 0), fleet(review, player)};
  const double luck = qRound(sum.luck() * 10) / 10.0;
  return {tr("%n shot(s)", nullptr, sum.shots) + QStringLiteral(", ") +
              tr("%n wasted", nullptr, sum.wasted),
          tr("Skill: %1 of the best chances").arg(Notation::percent(sum.accuracy())),
          // A signed number with one decimal.
          tr("Luck: %1 hits")
              .arg((luck > 0 ? QStringLiteral("+") : QString()) + QLocale().toString(luck, 'f', 1)),
          fleet(review, player)};
}

QString Commentary::fleet(const Review& review, Side owner) {
  constexpr int kNoticeable = 3;
  if (!review.record().fleets[owner]) return tr("The fleet was never shown");
  if (!review.misses_to_sink(owner)) return tr("Working it out…");
  const int misses = qRound(*review.misses_to_sink(owner));
  QString verdict = tr("Fleet: as hard to find as most");
  if (misses >= kUsualMisses + kNoticeable) verdict = tr("Fleet: hard to find");
  if (misses <= kUsualMisses - kNoticeable) verdict = tr("Fleet: easy to find");
  return verdict + u'\n' + tr("(costs %n miss(es); usually %1)", nullptr, misses).arg(kUsualMisses);
}

}  // namespace seabattle::gui
