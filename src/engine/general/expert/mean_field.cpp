#include "engine/general/expert/mean_field.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace seabattle::general {
namespace {

template <class Value>
using ByLength = std::array<Value, kLongestShip + 1>;

/// Weighted places, laid over the board.
class Crowd {
 public:
  void add(Ship ship, float weight) {
    PerCell<float>& links = links_[static_cast<int>(ship.direction())];
    for (int i = 0; i < ship.length(); ++i) cells_[ship[i]] += weight;
    for (int i = 1; i < ship.length(); ++i) links[ship[i]] += weight;
  }

  void add(const Crowd& other, float weight) {
    for (int i = 0; i < Cell::kCount; ++i) {
      cells_.values[i] += weight * other.cells_.values[i];
      links_[0].values[i] += weight * other.links_[0].values[i];
      links_[1].values[i] += weight * other.links_[1].values[i];
    }
  }

  /// The weight of the places that meet this ship. Each shares one cell more with it than links.
  float meeting(Ship ship) const {
    const PerCell<float>& links = links_[static_cast<int>(ship.direction())];
    float weight = cells_[ship.origin()];
    for (int i = 1; i < ship.length(); ++i) weight += cells_[ship[i]] - links[ship[i]];
    return weight;
  }

  float meetings_with(const Crowd& other) const {
    std::array<float, kLargestSide> sums{};  // Apart, so that they make a vector.
    for (int row = 0; row < Cell::kCount; row += kLargestSide) {
      for (int column = 0; column < kLargestSide; ++column) {
        const int i = row + column;
        sums[column] += (cells_.values[i] * other.cells_.values[i]) -
                        (links_[0].values[i] * other.links_[0].values[i]) -
                        (links_[1].values[i] * other.links_[1].values[i]);
      }
    }
    return std::accumulate(sums.begin(), sums.end(), 0.0F);
  }

 private:
  PerCell<float> cells_;
  std::array<PerCell<float>, 2> links_;  ///< From the cell before, for each direction.
};

class MeanField {
 public:
  explicit MeanField(const Puzzle& puzzle)
      : puzzle_(puzzle), stock_(puzzle.ships), chances_(puzzle.places.size()) {
    for (int place = 0; place < std::ssize(puzzle.places); ++place) {
      const Ship ship = puzzle.places[place];
      if (!puzzle.to_cover.empty() && ship.cells().meets(puzzle.to_cover)) {
        covers_.push_back({ship.cells(), place});
      } else {
        fresh_[ship.length()].push_back(place);
      }
    }
    for (int length = 1; length <= kLongestShip; ++length) {
      if (stock_[length] > 0) kinds_.push_back({length, static_cast<float>(fresh_[length].size())});
    }
    for (Kind& kind : kinds_) {
      for (const int place : fresh_[kind.length]) {
        kind.crowd.add(puzzle.places[place], 1 / kind.places);
      }
    }
  }

  std::optional<Tally<double>> solve() {
    constexpr float kMostMeetings = 0.25;
    for (Kind& kind : kinds_) {
      for (const Kind& other : kinds_) {
        if (&other == &kind && stock_[kind.length] == 1) continue;
        if (&other > &kind) break;
        const float meetings = kind.crowd.meetings_with(other.crowd);
        if (meetings > kMostMeetings) return std::nullopt;
        kind.misses[other.length] = 1 - meetings;
      }
      for (Cover& cover : covers_) {
        cover.leaves[kind.length] = 1 - kind.crowd.meeting(puzzle_.places[cover.place]);
      }
    }
    ByLength<float> room{};
    for (const Kind& kind : kinds_) room[kind.length] = kind.places;
    const double total = cover(puzzle_.to_cover, {}, room);
    if (steps_left_ < 0 || total <= 0) return std::nullopt;

    Crowd wounded;
    for (const Cover& each : covers_) {
      chances_[each.place] = static_cast<float>(each.fleets / total);
      wounded.add(puzzle_.places[each.place], chances_[each.place]);
    }
    for (Kind& kind : kinds_) kind.unfound /= total;
    for (const Kind& kind : kinds_) spread(kind, wounded);
    Tally<double> tally{total, {chances_.begin(), chances_.end()}};
    for (double& fleets : tally.places) fleets *= total;
    return tally;
  }

 private:
  /// The ships of one length, where they cover no hit.
  struct Kind {
    int length;
    float places;
    Crowd crowd;
    ByLength<float> misses{};  ///< The chance that one of them keeps off one of that length.
    double unfound = 0;
  };

  struct Cover {
    CellSet cells;
    int place;
    ByLength<float> leaves{};  ///< What share of each length's places.
    double fleets = 0;
  };

  /// The fleets in which ships from the stock cover `hits` and keep off `taken`.
  double cover(const CellSet& hits, const CellSet& taken, const ByLength<float>& room) {
    if (hits.empty()) return finish(room);
    const Cell first = hits.first();
    steps_left_ -= static_cast<int>(covers_.size());
    double total = 0;
    for (Cover& next : covers_) {
      if (steps_left_ < 0) break;
      if (!next.cells.contains(first) || next.cells.meets(taken)) continue;
      int& ships = stock_[puzzle_.places[next.place].length()];
      if (ships == 0) continue;
      ByLength<float> left{};
      for (int i = 1; i <= kLongestShip; ++i) left[i] = room[i] * next.leaves[i];
      --ships;
      const double fleets = cover(hits - next.cells, taken | next.cells, left);
      ++ships;
      next.fleets += fleets;
      total += fleets;
    }
    return total;
  }

  double finish(const ByLength<float>& room) {
    double fleets = 1;
    for (const Kind& kind : kinds_) {
      for (int ship = 1; ship <= stock_[kind.length]; ++ship) {
        fleets *= std::max(room[kind.length], 0.0F) / static_cast<float>(ship);
        for (int earlier = 1; earlier < ship; ++earlier) fleets *= kind.misses[kind.length];
        for (const Kind* other = kinds_.data(); other != &kind; ++other) {
          for (int i = 0; i < stock_[other->length]; ++i) fleets *= kind.misses[other->length];
        }
      }
    }
    for (Kind& kind : kinds_) kind.unfound += fleets * stock_[kind.length];
    return fleets;
  }

  /// Shares out the unfound ships of one kind, with less where the others are likely to be.
  void spread(const Kind& kind, const Crowd& wounded) {
    Crowd others;
    float other_count = 0;
    for (const Kind& other : kinds_) {
      const float ships =
          std::max(static_cast<float>(other.unfound) - (&other == &kind ? 1.0F : 0.0F), 0.0F);
      others.add(other.crowd, ships);
      other_count += ships;
    }
    // The second term of (1 - meetings / n)^n, for n other ships.
    const float curve = other_count > 1 ? (other_count - 1) / (2 * other_count) : 0;
    constexpr float kLeast = 0.02F;
    float total = 0;
    for (const int place : fresh_[kind.length]) {
      const Ship ship = puzzle_.places[place];
      const float meetings = std::min(others.meeting(ship), 1.0F);
      float weight = std::max(1 - meetings + (curve * meetings * meetings), kLeast);
      if (!covers_.empty()) weight *= std::max(1 - wounded.meeting(ship), kLeast);
      chances_[place] = weight;
      total += weight;
    }
    for (const int place : fresh_[kind.length]) {
      chances_[place] *= static_cast<float>(kind.unfound) / total;
    }
  }

  const Puzzle& puzzle_;
  ShipCounts stock_;
  ByLength<std::vector<int>> fresh_;
  std::vector<Kind> kinds_;
  std::vector<Cover> covers_;
  std::vector<float> chances_;
  int steps_left_ = 1'000'000;
};

}  // namespace

std::optional<Tally<double>> count_by_mean_field(const Puzzle& puzzle) {
  if (puzzle.rules.touch() != Touch::any) return std::nullopt;
  return MeanField(puzzle).solve();
}

}  // namespace seabattle::general
