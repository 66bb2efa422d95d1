#include "rules/general/packing.h"

#include "base/phrase.h"
#include "base/random.h"

namespace seabattle::general {

Result<Fleet> pack(const RuleSet& rules, std::uint64_t seed, int effort) {
  Random random(seed);
  for (int attempt = 0; attempt < effort / 2000; ++attempt) {
    std::vector<Ship> ships;
    CellSet taken;
    for (const int length : rules.ships()) {
      std::vector<Ship> places = rules.places(length);
      std::erase_if(places, [&](Ship ship) { return ship.cells().meets(taken); });
      if (places.empty()) break;
      ships.push_back(random.pick(places));
      taken |= rules.zone(ships.back().cells());
    }
    if (std::ssize(ships) == rules.ship_count()) return Fleet::from_ships(rules, ships);
  }
  return problem("these ships do not fit a board of that size");
}

}  // namespace seabattle::general

namespace seabattle {

Result<RuleSet> playable_rules(std::string_view text, int effort) {
  Result<RuleSet> rules = RuleSet::parse(text);
  if (!rules) return rules;
  const Result<general::Fleet> fleet = general::pack(*rules, 0, effort);
  if (!fleet) return fleet.error();
  return rules;
}

}  // namespace seabattle
