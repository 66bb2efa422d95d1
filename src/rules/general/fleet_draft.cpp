#include "rules/general/fleet_draft.h"

#include <algorithm>
#include <cstdlib>

namespace seabattle::general {
namespace {

int deck_at(Ship ship, Cell cell) {
  return cell.column() - ship.origin().column() + cell.row() - ship.origin().row();
}

}  // namespace

FleetDraft::FleetDraft(const RuleSet& rules) : rules_(rules) {
  take_next(Cell(), Direction::across);
}

ShipCounts FleetDraft::remaining() const {
  ShipCounts counts = rules_.full_fleet();
  for (const Ship ship : placed_) --counts[ship.length()];
  return counts;
}

bool FleetDraft::hand_fits() const { return in_hand_ && fits(*in_hand_); }

bool FleetDraft::stuck() const {
  return in_hand_ && std::ranges::none_of(rules_.places(in_hand_->length()),
                                          [this](Ship ship) { return fits(ship); });
}

std::optional<Fleet> FleetDraft::fleet() const {
  if (in_hand_) return std::nullopt;
  return *Fleet::from_ships(rules_, placed_);
}

bool FleetDraft::can_undo() const {
  const Step now{placed_, in_hand_};
  return std::ranges::any_of(earlier_, [&now](const Step& step) { return step != now; });
}

void FleetDraft::move_by(int columns, int rows) {
  if (!in_hand_) return;
  const Cell origin = in_hand_->origin();
  hold(origin.column() + columns, origin.row() + rows, in_hand_->length(), in_hand_->direction());
}

void FleetDraft::move_to(Cell grip) {
  if (in_hand_) hold_at(grip, in_hand_->direction());
}

void FleetDraft::turn() {
  if (!in_hand_) return;
  remember();
  hold_at(grip(), in_hand_->direction() == Direction::across ? Direction::down : Direction::across);
}

void FleetDraft::move_clear() {
  if (!in_hand_ || stuck()) return;
  const auto effort = [this, from = *in_hand_](Ship to) {
    constexpr int kTurning = 3;
    if (!fits(to)) return Cell::kCount;
    return std::abs(to.origin().column() - from.origin().column()) +
           std::abs(to.origin().row() - from.origin().row()) +
           (to.direction() == from.direction() ? 0 : kTurning);
  };
  in_hand_ = std::ranges::min(rules_.places(in_hand_->length()), {}, effort);
}

void FleetDraft::grab(Cell cell) {
  if (!in_hand_) return;
  begin_step();
  const bool on_it = in_hand_->cells().contains(cell);
  grip_ = on_it ? deck_at(*in_hand_, cell) : (in_hand_->length() - 1) / 2;
  move_to(cell);
}

bool FleetDraft::set_down() {
  if (!hand_fits()) return false;
  remember();
  const Ship ship = *in_hand_;
  placed_.push_back(ship);
  sort_placed();
  take_next(ship.origin(), ship.direction());
  in_step_ = false;
  return true;
}

bool FleetDraft::pick_up(Cell cell) {
  const auto found =
      std::ranges::find_if(placed_, [cell](Ship ship) { return ship.cells().contains(cell); });
  if (found == placed_.end()) return false;
  begin_step();
  in_hand_ = *found;
  grip_ = deck_at(*found, cell);
  placed_.erase(found);
  return true;
}

void FleetDraft::undo() {
  if (!can_undo()) return;
  in_step_ = false;
  // A ship that was put back where it stood is nothing to undo.
  while (earlier_.back() == Step{placed_, in_hand_}) earlier_.pop_back();
  placed_ = std::move(earlier_.back().placed);
  in_hand_ = earlier_.back().in_hand;
  grip_ = 0;
  earlier_.pop_back();
}

void FleetDraft::replace(std::span<const Ship> ships) {
  in_step_ = false;
  remember();
  placed_.assign(ships.begin(), ships.end());
  sort_placed();
  take_next(Cell(), Direction::across);
}

void FleetDraft::sort_placed() {
  // Letters that went by the ships' places would tell the other player which lies higher.
  if (rules_.tell() == Tell::ship) {
    std::ranges::stable_sort(placed_, {}, &Ship::length);
  } else {
    std::ranges::sort(placed_);
  }
}

void FleetDraft::remember() {
  if (!in_step_) earlier_.push_back({placed_, in_hand_});
}

void FleetDraft::begin_step() {
  earlier_.push_back({placed_, in_hand_});
  in_step_ = true;
}

void FleetDraft::take_next(Cell origin, Direction direction) {
  in_hand_.reset();
  grip_ = 0;
  const ShipCounts left = remaining();
  for (int length = kLongestShip; length >= 1 && !in_hand_; --length) {
    if (left[length] > 0) hold(origin.column(), origin.row(), length, direction);
  }
  was_whole_ = was_whole_ || !in_hand_;
}

void FleetDraft::hold_at(Cell grip, Direction direction) {
  const bool across = direction == Direction::across;
  hold(grip.column() - (across ? grip_ : 0), grip.row() - (across ? 0 : grip_), in_hand_->length(),
       direction);
}

bool FleetDraft::fits(Ship ship) const {
  return std::ranges::none_of(
      placed_, [this, ship](Ship other) { return rules_.zone(other.cells()).meets(ship.cells()); });
}

void FleetDraft::hold(int column, int row, int length, Direction direction) {
  // A narrow board may have room for it only one way.
  if (length > rules_.width()) direction = Direction::down;
  if (length > rules_.height()) direction = Direction::across;
  const int width = direction == Direction::across ? length : 1;
  const int height = direction == Direction::down ? length : 1;
  const Cell inside(std::clamp(column, 0, rules_.width() - width),
                    std::clamp(row, 0, rules_.height() - height));
  in_hand_ = Ship(inside, length, direction);
}

}  // namespace seabattle::general
