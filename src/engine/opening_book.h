#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "rules/position.h"
#include "rules/symmetry.h"

namespace seabattle {

/// The likeliest cells of the early positions that `hard` meets most, which are also the ones that
/// cost the solver most. Each stands for its eight turns and mirror images.
///
/// Its text is a tree that begins at the empty board. A position is written as its likeliest cells,
/// such as `C0`, and a full stop. After a cell may come the mark of an answer, and then the
/// position that this answer leads to.
class OpeningBook {
 public:
  struct Entry {
    Position position;
    CellSet likeliest;
  };

  /// The marks of a miss, a hit and a kill.
  static constexpr std::string_view kAnswerMarks = "ox#";

  /// Read at the first call.
  static const OpeningBook& built_in();

  /// The text must be well formed.
  explicit OpeningBook(std::string_view text);

  /// Nothing for a position that is not in the book.
  std::optional<CellSet> likeliest_cells(const Position& position) const;

  /// For each number of shots fired.
  const std::vector<std::vector<Entry>>& entries() const { return entries_; }

 private:
  void read(const Position& position, std::string_view& text);

  std::vector<std::vector<Entry>> entries_;
};

/// The same position on a turned or mirrored board.
Position turned(const Position& position, Symmetry turn);

}  // namespace seabattle
