#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/answer.h"
#include "rules/ship.h"

namespace seabattle {

/// What a shooter knows of the enemy's field. It holds any answers, even ones that no fleet could
/// give: not every referee checks fleets, and a network opponent may lie.
class Position {
 public:
  Position() = default;

  /// The three sets must not overlap.
  Position(CellSet misses, CellSet hits, CellSet sunk);

  /// The same where the cells do not show which ships are left, since sunk ones touch.
  Position(CellSet misses, CellSet hits, CellSet sunk, ShipCounts afloat)
      : misses_(misses), hits_(hits), sunk_(sunk), afloat_(afloat) {}

  /// Reads exactly what `marks` writes. `BoardReader` takes positions as people type them.
  static std::optional<Position> from_marks(std::string_view marks);

  /// Notes an answer. A cell that was fired at before keeps its first answer.
  void record(Cell shot, Answer answer);

  CellSet misses() const { return misses_; }
  CellSet hits() const { return hits_; }  ///< On ships still afloat.
  CellSet sunk() const { return sunk_; }
  CellSet fired() const { return misses_ | hits_ | sunk_; }

  /// Cells not fired at and not beside a sunk ship.
  CellSet open() const { return ~(fired() | sunk_.with_border()); }

  ShipCounts afloat() const { return afloat_; }

  /// Whether a ship still afloat could lie there, judged by itself.
  bool allows(Ship ship) const {
    return afloat_[ship.length()] > 0 && !ship.cells().meets(misses_) &&
           !ship.zone().meets(sunk_) && ship.cells().contains(ship.zone() & hits_) &&
           !hits_.contains(ship.cells());
  }

  std::vector<Ship> allowed_ships() const;

  /// A plain reason why no fleet fits. Only the solver can tell that one does.
  std::optional<Problem> contradiction() const;

  /// 100 marks in reading order: `.` unknown, `o` miss, `x` hit, `#` sunk.
  std::string marks() const;

  friend bool operator==(const Position&, const Position&) = default;

 private:
  void sink(CellSet ship);

  CellSet misses_;
  CellSet hits_;
  CellSet sunk_;
  ShipCounts afloat_ = ShipCounts::full_fleet();
};

}  // namespace seabattle
