#include "rules/cell.h"

namespace seabattle {

std::string to_string(Cell cell) {
  return {static_cast<char>('A' + cell.column()), ' ', static_cast<char>('0' + cell.row())};
}

std::optional<Cell> parse_cell(std::string_view text) {
  if (text.size() != 3 || text[1] != ' ') return std::nullopt;
  const int column = text[0] - 'A';
  const int row = text[2] - '0';
  if (!Cell::exists(column, row)) return std::nullopt;
  return Cell(column, row);
}

}  // namespace seabattle
