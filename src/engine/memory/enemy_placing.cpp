#include "engine/memory/enemy_placing.h"

#include <vector>

#include "engine/expert/policy.h"

namespace seabattle::expert {
namespace {

constexpr float kPlacingDecay = 0.95F;  // What is left of a game's weight after each later one.
constexpr float kChangeChance = 0.1F;   // That the enemy places in a new way from the next game on.
constexpr int kJudgedGames = 6;  // Older ones would hardly move the posterior, and cost time.

/// Two views of the ships found so far: the very places, for an enemy that repeats itself, and the
/// cells, for one that merely has favourite parts of the board.
class PlacementHistory {
 public:
  void add(const Position& field) {
    const Result<std::vector<Ship>> ships = find_ships(field.sunk());
    if (!ships) return;
    repeats_ *= kPlacingDecay;
    novelties_ *= kPlacingDecay;
    for (const Ship ship : *ships) {
      const float as_repeat = repeat_share() * by_place(ship);
      const float repeat = as_repeat / weight(ship);
      repeats_ += repeat;
      novelties_ += 1 - repeat;
    }
    for (float& times : places_) times *= kPlacingDecay;
    for (float& times : lengths_) times *= kPlacingDecay;
    for (const Ship ship : *ships) {
      ++places_[ship];
      ++lengths_[ship.length()];
    }
    for (const Cell cell : field.sunk() | field.hits()) ++occupied_[cell];
    for (const Cell cell : ~field.open()) ++known_[cell];
  }

  ShipWeights weights() const {
    ShipWeights weights;
    for (const Ship ship : Ship::all()) weights[ship] = weight(ship);
    return weights;
  }

 private:
  /// Both views average about 1 over the places of a length.
  float weight(Ship ship) const {
    return (repeat_share() * by_place(ship)) + ((1 - repeat_share()) * by_cells(ship));
  }

  float repeat_share() const { return (repeats_ + 1) / (repeats_ + novelties_ + 2); }

  float by_place(Ship ship) const {
    const auto places = static_cast<float>(Ship::of_length(ship.length()).size());
    return lengths_[ship.length()] > 0 ? places * places_[ship] / lengths_[ship.length()] : 1;
  }

  float by_cells(Ship ship) const {
    constexpr float kUsual = static_cast<float>(Fleet::kCells) / Cell::kCount;
    constexpr float kPriorGames = 20;  // Games that a cell needs before it is half believed.
    float sum = 0;
    for (const Cell cell : ship.cells()) {
      sum += ((occupied_[cell] / kUsual) + kPriorGames) / (known_[cell] + kPriorGames);
    }
    return sum / static_cast<float>(ship.length());
  }

  PerShip<float> places_;
  std::array<float, kLongestShip + 1> lengths_{};
  PerCell<float> occupied_;
  PerCell<float> known_;
  float repeats_ = 0;
  float novelties_ = 0;
};

}  // namespace

OpponentModel expected_placing(std::span<const PastGame> games, const ShooterTuning& tuning) {
  PerHypothesis fresh_prior = default_prior(tuning);
  if (games.empty()) return {.prior = fresh_prior};
  fresh_prior.set(Hypothesis::remembered, 1.0F / kHypotheses.size());
  fresh_prior = fresh_prior.shares();

  PerHypothesis prior = fresh_prior;
  PlacementHistory history;
  for (int i = 0; i < std::ssize(games); ++i) {
    // A game judges the hypotheses as they stood before it. The first has nothing to remember.
    if (i > 0 && i >= std::ssize(games) - kJudgedGames) {
      Belief belief(tuning, learned_policies().back().wary_log_weights, {prior, history.weights()});
      belief.follow(games[i].enemy_field);
      prior = (belief.posterior() * (1 - kChangeChance)) + (fresh_prior * kChangeChance);
    }
    history.add(games[i].enemy_field);
  }
  return {prior, history.weights()};
}

}  // namespace seabattle::expert
