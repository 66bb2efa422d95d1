#include "engine/general/expert/people.h"

#include <cmath>

namespace seabattle::general {
namespace {

constexpr float kForRim = 0.65F;
constexpr float kForCorner = 1.75F;

/// Over all the places of the empty board.
float mean_liking(int length, const RuleSet& rules) {
  const std::vector<Ship> places = rules.places(length);
  float sum = 0;
  for (const Ship ship : places) sum += peoples_liking(ship, rules);
  return sum / static_cast<float>(places.size());
}

}  // namespace

float peoples_liking(Ship ship, const RuleSet& rules) {
  const auto edges_at = [&rules](Cell cell) {
    return (cell.column() == 0 || cell.column() == rules.width() - 1 ? 1 : 0) +
           (cell.row() == 0 || cell.row() == rules.height() - 1 ? 1 : 0);
  };
  int on_rim = 0;
  for (int i = 0; i < ship.length(); ++i) on_rim += edges_at(ship[i]) > 0 ? 1 : 0;
  const bool in_corner = edges_at(ship.origin()) == 2 || edges_at(ship.tail()) == 2;
  const float rim_share = static_cast<float>(on_rim) / static_cast<float>(ship.length());
  return (1 + (kForRim * rim_share)) * (in_corner ? kForCorner : 1);
}

void expect_people(Belief& belief, const Position& position, float prior) {
  const RuleSet& rules = position.rules();
  std::array<float, kLongestShip + 1> usual{};
  const auto surprise = [&](Ship ship) {
    float& mean = usual[ship.length()];
    if (mean == 0) mean = mean_liking(ship.length(), rules);
    return peoples_liking(ship, rules) / mean;
  };

  // The wounded ships' places compete with each other, and the others within their length.
  struct Group {
    float ships = 0;
    float liked = 0;
  };
  std::array<Group, kLongestShip + 1> groups{};
  const auto group_of = [&](const Belief::Place& place) -> Group& {
    return groups[place.wounded ? 0 : place.ship.length()];
  };
  std::vector<float> surprises;
  surprises.reserve(belief.places.size());
  for (const Belief::Place& place : belief.places) {
    surprises.push_back(surprise(place.ship));
    group_of(place).ships += place.chance;
    group_of(place).liked += place.chance * surprises.back();
  }

  float evidence = prior;
  for (const Ship wreck : position.wrecks()) evidence *= surprise(wreck);
  for (const auto& [ships, liked] : groups) {
    if (ships > 0) evidence *= std::pow(liked / ships, ships);
  }
  const float posterior = evidence / (evidence + 1 - prior);
  for (std::size_t i = 0; i < surprises.size(); ++i) {
    const auto [ships, liked] = group_of(belief.places[i]);
    belief.places[i].chance *= std::lerp(1.0F, surprises[i] * ships / liked, posterior);
  }
}

}  // namespace seabattle::general
