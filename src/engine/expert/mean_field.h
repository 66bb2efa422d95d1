#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/expert/hypothesis_weights.h"
#include "engine/expert/occupancy_map.h"
#include "rules/position.h"

namespace seabattle::expert {

/// The approximate chance of every place under every hypothesis, in microseconds. Each ship is
/// taken to avoid the others' average positions, and each position starts from the answer to the
/// last.
class MeanField {
 public:
  /// More than this many wounded ships at once are beyond it.
  static constexpr int kMostWounds = 4;

  struct Place {
    PerHypothesis weight;
    PerHypothesis room;  ///< The chance that the other ships leave it free.
    PerHypothesis chance;
    Outline outline;
    Ship ship;
    int wound;  ///< Which group of hits it covers, or `kUnseen`.
  };
  static constexpr int kUnseen = -1;

  /// Starts at the empty board.
  MeanField(const HypothesisWeights& weights, float crowding);

  void record(Cell shot, Answer answer);

  const Position& position() const { return position_; }

  /// The places that the position allows, shortest first.
  std::span<const Place> places() const { return places_; }

  /// False if there are too many wounds, or two that may be one ship: the chances are then poor.
  bool reliable() const { return reliable_; }

  int wound_count() const { return wound_count_; }

 private:
  using PerLength = std::array<PerHypothesis, kLongestShip + 1>;

  void find_wounds();
  void update_chances();
  void share_out_lengths(const PerLength& unseen, std::span<const PerLength> wounded);
  void update_room();
  PerHypothesis room_beside_wounds(const Place& place) const;

  HypothesisWeights weights_;
  float crowding_;
  Position position_;
  std::vector<Place> places_;
  std::array<OccupancyMap, kLongestShip + 1> occupancy_;
  std::array<std::vector<int>, kMostWounds> wound_places_;  ///< Indices into `places_`.
  std::array<CellSet, kMostWounds> wound_reach_;            ///< The zones of those places.
  std::array<PerLength, kMostWounds> wound_lengths_;        ///< The chance of each length.
  PerLength unseen_ships_;                                  ///< How many are expected.
  PerLength unseen_scale_;  ///< Turns weight times room into one unseen ship's chance.
  int wound_count_ = 0;
  bool reliable_ = true;
};

}  // namespace seabattle::expert
