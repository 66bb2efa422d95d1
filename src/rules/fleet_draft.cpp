#include "rules/fleet_draft.h"

#include <algorithm>

namespace seabattle {

FleetDraft::FleetDraft() { hold(0, 0, kLongestShip, Direction::across); }

ShipCounts FleetDraft::remaining() const {
  ShipCounts counts = ShipCounts::full_fleet();
  for (const Ship ship : placed_) --counts[ship.length()];
  return counts;
}

bool FleetDraft::hand_fits() const { return in_hand_ && fits(*in_hand_); }

bool FleetDraft::stuck() const {
  return in_hand_ && std::ranges::none_of(Ship::of_length(in_hand_->length()),
                                          [this](Ship ship) { return fits(ship); });
}

std::optional<Fleet> FleetDraft::fleet() const {
  if (in_hand_) return std::nullopt;
  return *Fleet::from_ships(placed_);
}

void FleetDraft::move_by(int columns, int rows) {
  if (!in_hand_) return;
  const Cell origin = in_hand_->origin();
  hold(origin.column() + columns, origin.row() + rows, in_hand_->length(), in_hand_->direction());
}

void FleetDraft::move_to(Cell origin) {
  if (in_hand_) hold(origin.column(), origin.row(), in_hand_->length(), in_hand_->direction());
}

void FleetDraft::turn() {
  if (!in_hand_) return;
  const Cell origin = in_hand_->origin();
  hold(origin.column(), origin.row(), in_hand_->length(),
       in_hand_->direction() == Direction::across ? Direction::down : Direction::across);
}

bool FleetDraft::set_down() {
  if (!in_hand_ || !fits(*in_hand_)) return false;
  const Ship ship = *in_hand_;
  placed_.push_back(ship);
  in_hand_.reset();
  const ShipCounts left = remaining();
  for (int length = kLongestShip; length >= 1 && !in_hand_; --length) {
    if (left[length] == 0) continue;
    hold(ship.origin().column(), ship.origin().row(), length, ship.direction());
  }
  return true;
}

void FleetDraft::undo() {
  if (placed_.empty()) return;
  in_hand_ = placed_.back();
  placed_.pop_back();
}

void FleetDraft::replace(const Fleet& fleet) {
  placed_.assign(fleet.ships().begin(), fleet.ships().end());
  in_hand_.reset();
}

bool FleetDraft::fits(Ship ship) const {
  return std::ranges::none_of(placed_,
                              [ship](Ship other) { return other.zone().meets(ship.cells()); });
}

void FleetDraft::hold(int column, int row, int length, Direction direction) {
  const int width = direction == Direction::across ? length : 1;
  const int height = direction == Direction::down ? length : 1;
  const Cell inside(std::clamp(column, 0, kBoardSize - width),
                    std::clamp(row, 0, kBoardSize - height));
  in_hand_ = Ship::at(inside, length, direction);
}

}  // namespace seabattle
