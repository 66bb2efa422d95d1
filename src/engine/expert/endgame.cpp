#include "engine/expert/endgame.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <unordered_map>
#include <vector>

namespace seabattle::expert {
namespace {

/// A set of the fleets that fit, a bit each.
using Fleets = std::uint64_t;
constexpr int kMostFleets = std::numeric_limits<Fleets>::digits;

struct Node {
  Fleets fleets;
  CellSet hits;
  friend bool operator==(const Node&, const Node&) = default;
};

struct NodeHash {
  std::size_t operator()(const Node& node) const { return node.hits.hash() ^ node.fleets; }
};

class Search {
 public:
  Search(const Position& position, const ShipWeights& weights, int steps, Deadline deadline)
      : position_(position),
        places_(position.allowed_ships()),
        weights_(weights),
        steps_(steps),
        deadline_(deadline) {}

  std::optional<Endgame> run() {
    list_fleets(position_.afloat(), 0, {}, 1);
    if (steps_ < 0 || fleets_.empty()) return std::nullopt;
    const Node root{~Fleets{0} >> (kMostFleets - fleets_.size()), position_.hits()};
    PerCell<double> costs;
    double least = kEndless;
    const CellSet shots = worth_firing_at(root);
    for (const Cell shot : shots) {
      costs[shot] = cost_of_shot(root, shot, kEndless);
      least = std::min(least, costs[shot]);
    }
    if (steps_ < 0 || shots.empty()) return std::nullopt;
    Endgame endgame{.misses = least / weight_of(root.fleets)};
    for (const Cell shot : shots) {
      if (costs[shot] <= least * (1 + kRounding)) endgame.best_shots.insert(shot);
    }
    return endgame;
  }

 private:
  static constexpr double kEndless = std::numeric_limits<double>::infinity();
  static constexpr std::size_t kNodesBetweenLooks = 256;
  static constexpr double kRounding = 1e-9;

  struct Candidate {
    CellSet cells;
    double weight;
  };

  // Longest first, where there is least choice. `first` counts from the end of `places_`.
  void list_fleets(ShipCounts left, int first, CellSet cells, double weight) {
    if (left.total() == 0) {
      if (cells.contains(position_.hits())) add_fleet({cells, weight});
      return;
    }
    int length = kLongestShip;
    while (left[length] == 0) --length;
    --left[length];
    for (int i = first; i < std::ssize(places_) && --steps_ >= 0; ++i) {
      const Ship ship = places_[places_.size() - 1 - i];
      if (ship.length() < length) return;
      if (ship.length() > length || ship.zone().meets(cells)) continue;
      list_fleets(left, i + 1, cells | ship.cells(), weight * weights_[ship]);
    }
  }

  void add_fleet(const Candidate& fleet) {
    if (std::ssize(fleets_) == kMostFleets) {
      steps_ = -1;
      return;
    }
    for (const Cell cell : fleet.cells) covering_[cell] |= Fleets{1} << fleets_.size();
    coverable_ |= fleet.cells;
    fleets_.push_back(fleet);
  }

  double weight_of(Fleets fleets) const {
    double weight = 0;
    for (; fleets != 0; fleets &= fleets - 1) weight += fleets_[std::countr_zero(fleets)].weight;
    return weight;
  }

  /// A sure hit costs nothing and must come some time, so where there is one it is the only choice.
  CellSet worth_firing_at(const Node& node) const {
    CellSet shots;
    for (const Cell cell : coverable_ - node.hits) {
      const Fleets hit = covering_[cell] & node.fleets;
      if (hit == node.fleets) return {cell};
      if (hit != 0) shots.insert(cell);
    }
    return shots;
  }

  /// Costs are misses times weight. It may stop early with any figure of `bound` or more.
  double cost_of_shot(const Node& node, Cell shot, double bound) {
    const Fleets hit = covering_[shot] & node.fleets;
    double cost = weight_of(node.fleets & ~hit);
    if (cost < bound) cost += cost_of({node.fleets & ~hit, node.hits});
    if (cost >= bound) return cost;
    const CellSet hits = node.hits | CellSet{shot};
    Fleets afloat = 0;
    for (const Cell end : hits.group_at(shot).with_sides() - hits) afloat |= covering_[end];
    return cost + cost_of({hit & afloat, hits}) + cost_of({hit & ~afloat, hits});
  }

  double cost_of(const Node& node) {
    if (std::popcount(node.fleets) <= 1 || steps_ < 0) return 0;
    if (const auto known = costs_.find(node); known != costs_.end()) return known->second;
    const CellSet shots = worth_firing_at(node);
    steps_ -= shots.size();
    if (costs_.size() % kNodesBetweenLooks == 0 && has_passed(deadline_)) steps_ = -1;
    double least = kEndless;
    for (const Cell shot : shots) least = std::min(least, cost_of_shot(node, shot, least));
    costs_[node] = least;
    return least;
  }

  const Position& position_;
  std::vector<Ship> places_;
  const ShipWeights& weights_;
  int steps_;
  Deadline deadline_;
  std::vector<Candidate> fleets_;
  PerCell<Fleets> covering_;
  CellSet coverable_;
  std::unordered_map<Node, double, NodeHash> costs_;
};

}  // namespace

std::optional<Endgame> solve_endgame(const Position& position, const ShipWeights& weights,
                                     int steps, Deadline deadline) {
  return Search(position, weights, steps, deadline).run();
}

}  // namespace seabattle::expert
