#include "engine/opening_book.h"

#include <algorithm>

#include "engine/opening_book_text.h"

namespace seabattle {

const OpeningBook& OpeningBook::built_in() {
  static const OpeningBook book(kOpeningBookText);
  return book;
}

OpeningBook::OpeningBook(std::string_view text) { read(Position(), text); }

/// Takes one position, and all that follow from it, off the front of `text`.
void OpeningBook::read(const Position& position, std::string_view& text) {
  const auto take = [&text] {
    const char first = text.front();
    text.remove_prefix(1);
    return first;
  };
  CellSet likeliest;
  Cell shot;
  for (char mark = take(); mark != '.'; mark = take()) {
    const std::size_t answer = kAnswerMarks.find(mark);
    if (answer == std::string_view::npos) {
      shot = Cell(mark - 'A', take() - '0');
      likeliest.insert(shot);
    } else {
      Position next = position;
      next.record(shot, static_cast<Answer>(answer));
      read(next, text);
    }
  }
  const std::size_t shots = position.fired().size();
  if (entries_.size() <= shots) entries_.resize(shots + 1);
  entries_[shots].push_back({position, likeliest});
}

std::optional<CellSet> OpeningBook::likeliest_cells(const Position& position) const {
  const std::size_t shots = position.fired().size();
  if (shots >= entries_.size()) return std::nullopt;
  for (const Symmetry turn : kSymmetries) {
    const auto entry = std::ranges::find(entries_[shots], turned(position, turn), &Entry::position);
    if (entry == entries_[shots].end()) continue;
    CellSet cells;
    for (const Cell cell : CellSet::all()) {
      if (entry->likeliest.contains(turn(cell))) cells.insert(cell);
    }
    return cells;
  }
  return std::nullopt;
}

Position turned(const Position& position, Symmetry turn) {
  return {turn(position.misses()), turn(position.hits()), turn(position.sunk()), position.afloat()};
}

}  // namespace seabattle
