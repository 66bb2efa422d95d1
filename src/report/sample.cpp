#include "report/sample.h"

#include "base/text.h"
#include "record/record_json.h"

namespace seabattle::report {

Sample::Sample(PerSide<int> its_players, const Record& record)
    : players(its_players),
      first(record.game.first()),
      winner(record.winner),
      reason(record.reason),
      detail(first_characters(record.detail, 3000)) {
  for (const Side side : kSides) {
    if (record.fleets[side]) fleets[side] = record.fleets[side]->marks();
  }
  constexpr std::string_view kDigits = "0123456789abcdef";
  const bool tells = record.game.rules().tell() != Tell::sunk;
  shots.reserve(4 * record.game.shots().size());
  for (const general::Shot& shot : record.game.shots()) {
    shots += {kDigits[shot.shooter.index()], kDigits[shot.cell.row()], kDigits[shot.cell.column()],
              kAnswerLetters[static_cast<std::size_t>(shot.answer)]};
    if (tells && shot.answer != Answer::miss) told.push_back(to_string(shot.response()));
  }
}

}  // namespace seabattle::report
