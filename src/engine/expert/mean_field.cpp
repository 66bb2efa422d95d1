#include "engine/expert/mean_field.h"

#include "rules/fleet.h"

namespace seabattle::expert {
namespace {

// Floors that keep every quotient finite, whatever the answers.
constexpr float kLeastRoom = 1e-4F;
constexpr float kLeastTotal = 1e-20F;

// Ships of one length push each other to and fro unless each step stops short.
constexpr float kStep = 0.75F;

PerHypothesis ones() { return PerHypothesis::filled(1); }

/// Calls `visit` with the weight of each way to give the wounds lengths from `left`.
template <class PerLength, class Visit>
void each_sharing(std::span<const PerLength> odds, ShipCounts left, const PerHypothesis& weight,
                  std::span<int> lengths, const Visit& visit) {
  if (odds.empty()) return visit(weight);
  for (int length = 2; length <= kLongestShip; ++length) {
    if (left[length] == 0) continue;
    ShipCounts rest = left;
    const auto ways = static_cast<float>(rest[length]--);
    lengths.front() = length;
    each_sharing(odds.subspan(1), rest, weight * odds.front()[length] * ways, lengths.subspan(1),
                 visit);
  }
}

}  // namespace

MeanField::MeanField(const HypothesisWeights& weights, float crowding)
    : weights_(weights), crowding_(crowding) {
  places_.reserve(Ship::kCount);
  for (const Ship ship : Ship::all()) {
    places_.push_back({weights_.of(ship, {}, {}), ones(), {}, Outline(ship), ship, kUnseen});
  }
  update_chances();
  for (int i = 0; i < 3; ++i) update_room();
}

void MeanField::record(Cell shot, Answer answer) {
  position_.record(shot, answer);
  std::erase_if(places_, [&](const Place& place) {
    return answer == Answer::miss ? place.ship.cells().contains(shot)
                                  : !position_.allows(place.ship);
  });
  const CellSet taken = position_.sunk().with_border();
  for (Place& place : places_) {
    if (answer == Answer::kill || (answer == Answer::miss && place.ship.zone().contains(shot))) {
      place.weight = weights_.of(place.ship, taken, position_.misses());
    }
  }
  find_wounds();
  update_chances();
  update_room();
  if (answer != Answer::miss) update_room();
}

void MeanField::find_wounds() {
  for (Place& place : places_) place.wound = kUnseen;
  reliable_ = true;
  wound_count_ = 0;
  CellSet hits = position_.hits();
  for (; !hits.empty() && wound_count_ < kMostWounds; ++wound_count_) {
    const CellSet wound = hits.group_at(hits.first());
    hits -= wound;
    wound_places_[wound_count_].clear();
    wound_reach_[wound_count_] = {};
    for (int i = 0; i < std::ssize(places_); ++i) {
      Place& place = places_[i];
      if (!place.ship.cells().meets(wound)) continue;
      if (place.wound != kUnseen) {
        reliable_ = false;
        continue;
      }
      place.wound = wound_count_;
      wound_places_[wound_count_].push_back(i);
      wound_reach_[wound_count_] |= place.ship.zone();
    }
  }
  if (!hits.empty()) reliable_ = false;
}

void MeanField::update_chances() {
  PerLength unseen{};
  std::array<PerLength, kMostWounds> wounded{};
  for (Place& place : places_) {
    place.chance = place.weight * place.room;
    (place.wound == kUnseen ? unseen : wounded[place.wound])[place.ship.length()] += place.chance;
  }
  share_out_lengths(unseen, std::span(wounded).first(wound_count_));
  for (int length = 1; length <= kLongestShip; ++length) {
    unseen_scale_[length] = ones() / unseen[length].at_least(kLeastTotal);
    unseen[length] = unseen_ships_[length] * unseen_scale_[length];
    for (int wound = 0; wound < wound_count_; ++wound) {
      PerHypothesis& total = wounded[wound][length];
      total = wound_lengths_[wound][length] / total.at_least(kLeastTotal);
    }
  }
  for (Place& place : places_) {
    place.chance *= (place.wound == kUnseen ? unseen : wounded[place.wound])[place.ship.length()];
  }
}

// A wound is likelier to have a length that has few other places to hide in.
void MeanField::share_out_lengths(const PerLength& unseen, std::span<const PerLength> wounded) {
  constexpr float kLongestOdds = 1e5F;
  std::array<PerLength, kMostWounds> odds{};
  for (int wound = 0; wound < wound_count_; ++wound) {
    for (int length = 2; length <= kLongestShip; ++length) {
      const PerHypothesis& here = wounded[wound][length];
      odds[wound][length] =
          here / (unseen[length] + (here * (1 / kLongestOdds))).at_least(kLeastTotal);
    }
  }
  wound_lengths_ = {};
  PerHypothesis total;
  std::array<int, kMostWounds> lengths{};
  each_sharing<PerLength>(std::span(odds).first(wound_count_), position_.afloat(), ones(), lengths,
                          [&](const PerHypothesis& weight) {
                            total += weight;
                            for (int wound = 0; wound < wound_count_; ++wound) {
                              wound_lengths_[wound][lengths[wound]] += weight;
                            }
                          });
  for (int length = 1; length <= kLongestShip; ++length) {
    PerHypothesis ships = PerHypothesis::filled(static_cast<float>(position_.afloat()[length]));
    for (int wound = 0; wound < wound_count_; ++wound) {
      PerHypothesis& chance = wound_lengths_[wound][length];
      chance = chance / total.at_least(kLeastTotal);
      ships = ships - chance;
    }
    unseen_ships_[length] = ships.at_least(0);
  }
}

PerHypothesis MeanField::room_beside_wounds(const Place& place) const {
  PerHypothesis room = ones();
  for (int wound = 0; wound < wound_count_; ++wound) {
    if (wound == place.wound || !place.ship.cells().meets(wound_reach_[wound])) continue;
    PerHypothesis clear;
    for (const int other : wound_places_[wound]) {
      if (!place.ship.cells().meets(places_[other].ship.zone())) clear += places_[other].chance;
    }
    room *= clear;
  }
  return room;
}

void MeanField::update_room() {
  const ShipCounts afloat = position_.afloat();
  const float crowded =
      1 + (crowding_ * static_cast<float>(afloat.total() - 2) / (Fleet::kShips - 2));
  // The chance that a ship of each length is unseen: for an unseen place, then for each wound's.
  std::array<PerLength, kMostWounds + 1> presence;
  for (int length = 1; length <= kLongestShip; ++length) {
    if (afloat[length] == 0) continue;
    occupancy_[length].reset(length);
    const float share = crowded / static_cast<float>(afloat[length]);
    presence[0][length] = unseen_ships_[length] * share;
    for (int wound = 0; wound < wound_count_; ++wound) {
      presence[wound + 1][length] = presence[0][length] + (wound_lengths_[wound][length] * share);
    }
  }
  for (const Place& place : places_) {
    if (place.wound != kUnseen) continue;
    const int length = place.ship.length();
    occupancy_[length].put(place.outline, place.weight * place.room * unseen_scale_[length]);
  }
  for (int length = 1; length <= kLongestShip; ++length) {
    if (afloat[length] > 0) occupancy_[length].finish();
  }

  const PerHypothesis one = ones();
  for (Place& place : places_) {
    PerHypothesis room = room_beside_wounds(place);
    for (int length = 1; length <= kLongestShip; ++length) {
      const int others = afloat[length] - (length == place.ship.length() ? 1 : 0);
      if (others == 0) continue;
      const PerHypothesis touching = occupancy_[length].touching(place.outline);
      const PerHypothesis clear =
          (one - (touching * presence[place.wound + 1][length])).at_least(0);
      for (int i = 0; i < others; ++i) room *= clear;
    }
    place.room = (place.room * (1 - kStep)) + (room.at_least(kLeastRoom) * kStep);
  }
  update_chances();
}

}  // namespace seabattle::expert
