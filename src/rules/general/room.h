#pragma once

#include "rules/general/ship.h"

namespace seabattle::general {

/// The places for a ship of one length within some cells.
class Room {
 public:
  Room(const CellSet& cells, int length) : across_(cells), length_(length) {
    if (length > 1) down_ = cells;
    for (int i = 1; i < length; ++i) {
      across_ = cells & across_.moved_left();
      down_ = cells & down_.moved_up();
    }
    across_count_ = across_.size();
    size_ = across_count_ + down_.size();
  }

  int size() const { return size_; }

  Ship operator[](int rank) const {
    if (rank < across_count_) return {across_[rank], length_, Direction::across};
    return {down_[rank - across_count_], length_, Direction::down};
  }

  /// Those that some place covers.
  CellSet cells() const {
    CellSet across = across_;
    CellSet down = down_;
    for (int i = 1; i < length_; ++i) {
      across |= across.moved_right();
      down |= down.moved_down();
    }
    return across | down;
  }

  /// In the order of `Ship`.
  template <class Visit>
  void for_each(Visit visit) const {
    for (const Cell origin : across_ | down_) {
      if (across_.contains(origin)) visit(Ship(origin, length_, Direction::across));
      if (down_.contains(origin)) visit(Ship(origin, length_, Direction::down));
    }
  }

 private:
  CellSet across_;  ///< The origins of the places that lie across.
  CellSet down_;
  int length_;
  int across_count_;
  int size_;
};

}  // namespace seabattle::general
