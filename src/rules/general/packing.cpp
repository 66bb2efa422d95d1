#include "rules/general/packing.h"

#include <algorithm>
#include <unordered_set>

#include "base/phrase.h"
#include "base/random.h"
#include "rules/general/capacity.h"

namespace seabattle::general {
namespace {

/// Fills the board in reading order, and backs up when the rest cannot hold the ships that are
/// left.
class Packer {
 public:
  enum class Outcome : std::uint8_t { packed, impossible, gave_up };

  Packer(const RuleSet& rules, std::uint64_t seed) : rules_(rules), random_(seed) {}

  /// A bad first ship can cost a whole search, so it starts afresh now and then. What it has proved
  /// impossible stays known.
  Outcome search(int effort) {
    constexpr int kStepsForNode = 10;
    Outcome outcome = Outcome::gave_up;
    for (int nodes = effort / kStepsForNode, turn = 300; nodes > 0 && outcome == Outcome::gave_up;
         turn += turn / 8) {
      nodes_left_ = std::min(turn, nodes);
      nodes -= nodes_left_;
      stock_ = rules_.full_fleet();
      ships_.clear();
      outcome = fill(rules_.cells());
      liking_for_across_ = 2 * random_.unit() - 1;
      disorder_ = 8 * random_.unit();
    }
    return outcome;
  }

  const std::vector<Ship>& ships() const { return ships_; }

 private:
  Outcome fill(const CellSet& cells) {
    if (std::ssize(ships_) == rules_.ship_count()) return Outcome::packed;
    if (nodes_left_ == 0) return Outcome::gave_up;
    --nodes_left_;
    const CellSet free = usable_cells(cells, stock_);
    const std::uint64_t key = key_of(free);
    if (impossible_.contains(key) || !could_hold(free, stock_, rules_.touch())) {
      return Outcome::impossible;
    }
    for (const Ship ship : starting_at_first(free)) {
      ships_.push_back(ship);
      --stock_[ship.length()];
      const Outcome outcome = fill(free - rules_.zone(ship.cells()));
      if (outcome != Outcome::impossible) return outcome;
      ++stock_[ship.length()];
      ships_.pop_back();
    }
    const Outcome outcome = fill(free - CellSet{free.first()});
    if (outcome == Outcome::impossible) impossible_.insert(key);
    return outcome;
  }

  std::uint64_t key_of(const CellSet& free) const {
    std::uint64_t stock = 0;
    for (int length = 1; length <= kLongestShip; ++length) stock = (stock << 8U) + stock_[length];
    return derived_seed(stock, free.hash());
  }

  /// Long ships first, on the whole.
  std::vector<Ship> starting_at_first(const CellSet& free) {
    const Cell origin = free.first();
    std::vector<std::pair<double, Ship>> ranked;
    const auto offer = [&](Ship ship, double liking) {
      if (!free.contains(ship.cells())) return;
      ranked.emplace_back(ship.length() + liking + (disorder_ * random_.unit()), ship);
    };
    for (int length = 1; length <= kLongestShip; ++length) {
      if (stock_[length] == 0) continue;
      if (origin.column() + length <= rules_.width()) {
        offer({origin, length, Direction::across}, liking_for_across_ * kLongestShip);
      }
      if (origin.row() + length <= rules_.height() && length > 1) {
        offer({origin, length, Direction::down}, 0);
      }
    }
    std::ranges::sort(ranked, std::greater{});
    std::vector<Ship> ships(ranked.size());
    std::ranges::transform(ranked, ships.begin(), &std::pair<double, Ship>::second);
    return ships;
  }

  const RuleSet& rules_;
  Random random_;
  double liking_for_across_ = 0;
  double disorder_ = 1;
  int nodes_left_ = 0;
  ShipCounts stock_;
  std::vector<Ship> ships_;
  std::unordered_set<std::uint64_t> impossible_;
};

}  // namespace

Result<Fleet> pack(const RuleSet& rules, std::uint64_t seed, int effort) {
  Packer packer(rules, seed);
  const Packer::Outcome outcome = packer.search(effort);
  if (outcome == Packer::Outcome::packed) return Fleet::from_ships(rules, packer.ships());
  const auto [size, ships, touch, turn, tell] = rules.each_pair();
  if (outcome == Packer::Outcome::impossible) {
    return problem("the fleet %1 cannot fit the board %2 with %3", ships, size, touch);
  }
  return problem("the fleet %1 is too tight for the board %2 with %3: no way to fit it was found",
                 ships, size, touch);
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
