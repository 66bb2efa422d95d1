#pragma once

#include <cstdint>
#include <vector>

#include "rules/general/ship.h"

namespace seabattle::general {

/// Where ships touch, a kill does not always say which hits were the sunk ship's. This is what it
/// does say: the ship lay through the shot, on cells that had been hit by then.
class Kill {
 public:
  Kill() = default;

  /// The wreck lies within `cells`, which hold the shot. `length` is 0 if it was not told.
  Kill(Cell shot, const CellSet& cells, int length);

  Cell shot() const { return shot_; }

  /// 0 while it is in doubt.
  int length() const { return length_; }

  /// Where the wreck may lie. While its length is in doubt, it is one of `lengths`.
  std::vector<Ship> places(const ShipCounts& lengths) const;

  /// Rules out all that reaches one of these cells, which are other ships'.
  void keep_off(const CellSet& others);
  void settle_length(int length) { length_ = static_cast<std::uint8_t>(length); }

  friend bool operator==(const Kill&, const Kill&) = default;

 private:
  CellSet reach() const;

  Cell shot_;
  std::uint8_t length_ = 0;
  // How far the wreck may reach from the shot.
  std::uint8_t left_ = 0;
  std::uint8_t right_ = 0;
  std::uint8_t up_ = 0;
  std::uint8_t down_ = 0;
};

}  // namespace seabattle::general
