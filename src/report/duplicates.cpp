#include "report/duplicates.h"

#include "base/random.h"

namespace seabattle::report {
namespace {

bool is_seeded(const Record& record) { return record.seed && record.number; }

std::uint64_t fingerprint(const Record& record) {
  std::uint64_t hash = 0;
  const auto mix = [&hash](std::uint64_t value) { hash = Random(hash ^ value).next(); };
  for (const Side side : kSides) {
    mix(stable_hash(record.players[side]));
    if (!record.fleets[side]) continue;
    for (const general::Ship ship : record.fleets[side]->ships()) {
      mix((ship.origin().index() * general::Cell::kCount) + ship.tail().index());
    }
  }
  mix(record.game.first().index());
  mix(record.game.shots().size());
  for (const general::Shot& shot : record.game.shots()) {
    mix((shot.cell.index() * 4) + static_cast<int>(shot.answer));
  }
  mix(record.winner ? 1 + record.winner->index() : 0);
  mix(static_cast<std::uint64_t>(record.reason));
  mix(record.seed.value_or(0));
  mix(record.number.value_or(0));
  // A seeded match that is played again gives the same games, at another time.
  if (is_seeded(record)) return hash;
  mix(stable_hash(record.date));
  for (const auto time : record.shot_times) mix(time.count());
  return hash;
}

}  // namespace

bool Duplicates::add(const Record& record) {
  Sightings& seen = games_[fingerprint(record)];
  if (seen.file != file_) seen = {.counted = seen.counted, .file = file_};
  // With neither a seed nor a date, two equal lines of one file may well be two games.
  const bool anonymous = !is_seeded(record) && record.date.empty();
  seen.in_file = anonymous ? seen.in_file + 1 : 1;
  if (seen.in_file <= seen.counted) return false;
  ++seen.counted;
  return true;
}

}  // namespace seabattle::report
