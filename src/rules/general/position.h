#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/general/kill.h"
#include "rules/general/response.h"
#include "rules/position.h"

namespace seabattle::general {

/// What a shooter knows of the enemy's field. It holds any answers, even ones that no fleet could
/// give. It is plain data, so its bytes can go to another thread or to a page's worker.
class Position {
 public:
  Position() : Position(RuleSet()) {}
  explicit Position(const RuleSet& rules) : rules_(rules), afloat_(rules.full_fleet()) {}
  Position(const seabattle::Position& classic)
      : Position({}, classic.misses(), classic.hits(), classic.sunk()) {}

  /// A grid. The three sets lie on the board, and do not overlap. `hits` are on ships still afloat.
  Position(const RuleSet& rules, const CellSet& misses, const CellSet& hits, CellSet sunk);

  /// Reads exactly what `marks` writes.
  static std::optional<Position> from_marks(const RuleSet& rules, std::string_view marks);

  /// Notes a response. A cell that was fired at before keeps its first. The response may tell less
  /// than the rules would, or more; a ship's number must be one of theirs.
  void record(Cell shot, const Response& response);

  void forget_miss(Cell cell) { misses_.erase(cell); }

  const RuleSet& rules() const { return rules_; }

  const CellSet& misses() const { return misses_; }
  /// Not known to be on a sunk ship. Where ships touch, some of them may be.
  const CellSet& hits() const { return hits_; }
  const CellSet& sunk() const { return sunk_; }
  CellSet struck() const { return hits_ | sunk_; }
  CellSet fired() const { return misses_ | struck(); }
  CellSet unfired() const { return rules_.cells() - fired(); }

  /// Cells not fired at, and not so near a sunk ship that they must be water.
  CellSet open() const { return unfired() - rules_.zone(sunk_); }

  /// The ships not known to be sunk. A kill whose length is in doubt is not taken off.
  const ShipCounts& afloat() const { return afloat_; }
  /// The same as one number, with every kill taken off.
  int ships_afloat() const;
  bool all_sunk() const { return ships_afloat() <= 0; }

  /// Whether a ship still afloat could lie there, judged by itself.
  bool allows(Ship ship) const;
  std::vector<Ship> allowed_ships() const;

  /// The sunk ships whose place is certain.
  std::vector<Ship> wrecks() const;
  /// Every place where a sunk ship may lie, judged by itself. It includes `wrecks`.
  std::vector<Ship> possible_wrecks() const;

  /// The smallest rectangle round the hits that were said to be on the ship with that number.
  CellSet told_cells(int number) const;

  /// A plain reason why no fleet fits. Only the solver can tell that one does. Both ends of a
  /// network game end it by this, so what it finds is part of the network protocol.
  std::optional<Problem> contradiction() const;

  /// A shot whose response cannot be true after the earlier ones. No fleet fits if there is one.
  std::optional<Cell> false_answer() const { return false_answer_; }

  /// A mark for each cell in reading order: `.` unknown, `o` miss, `x` hit, `#` sunk. They say all
  /// that is known unless the rules need letters.
  std::string marks() const;

  friend bool operator==(const Position&, const Position&) = default;

 private:
  struct Box {
    Cell top_left;
    Cell bottom_right;

    friend bool operator==(const Box&, const Box&) = default;
  };

  std::span<const Kill> kills() const { return std::span(kills_).first(kill_count_); }
  int doubtful_kills() const;
  void note_ship(int number, Cell shot);
  void sink_group(const CellSet& group);
  void sink_apart(Cell shot, const Told& told, int length);
  void sink_touching(Cell shot, const CellSet& within, int length);
  bool narrow_kills();

  std::optional<Problem> contradiction_apart() const;
  std::optional<Problem> contradiction_touching() const;
  std::optional<Problem> contradiction_in_room() const;

  RuleSet rules_;
  CellSet misses_;
  CellSet hits_;
  CellSet sunk_;
  ShipCounts afloat_;
  std::optional<Cell> false_answer_;

  // Only where ships touch anyhow. Elsewhere a group of sunk cells is a ship.
  std::array<Kill, kMostShips> kills_;
  std::uint8_t kill_count_ = 0;
  CellSet unparted_;  ///< Sunk cells of a grid that could be split into ships in several ways.

  std::array<std::optional<Box>, kMostShips> told_;
};

}  // namespace seabattle::general
