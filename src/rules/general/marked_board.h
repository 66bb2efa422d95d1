#pragma once

#include <optional>
#include <vector>

#include "rules/general/position.h"

namespace seabattle::general {

/// The enemy's field in a game that is played elsewhere, as its player marks it. Unlike in a
/// `Position`, any mark can be changed, and any change undone.
class MarkedBoard {
 public:
  struct Mark {
    Cell cell;
    Response response;

    friend bool operator==(const Mark&, const Mark&) = default;
  };

  /// The marks that it starts with cannot be undone.
  explicit MarkedBoard(const Position& grid = {}, const std::vector<Mark>& list = {});

  const Position& position() const { return position_; }

  /// The position is this grid, and then the list's marks in their order. The list is empty if a
  /// grid says everything: unless the rules need letters, or a kill's length or ends are false.
  const Position& grid() const { return now_.grid; }
  const std::vector<Mark>& list() const { return now_.list; }

  /// Nothing for a cell without a mark. In a list, a sunk ship's earlier hits are still hits.
  std::optional<Response> mark_at(Cell cell) const;

  /// On a grid, a kill sinks the hits that it joins, and any other mark on a sunk ship leaves its
  /// rest as hits. In a list, a changed mark keeps its place, but a new kill goes last.
  void mark(Cell cell, const std::optional<Response>& response);
  void replace(const Position& grid, const std::vector<Mark>& list = {});

  bool can_undo() const { return !earlier_.empty(); }
  void undo();

 private:
  struct Marks {
    Position grid;
    std::vector<Mark> list;

    friend bool operator==(const Marks&, const Marks&) = default;
  };

  void show(Marks marks);

  Marks now_;
  Position position_;
  std::vector<Marks> earlier_;
};

}  // namespace seabattle::general
