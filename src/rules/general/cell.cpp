#include "rules/general/cell.h"

namespace seabattle::general {

std::string to_string(Cell cell) {
  std::string text{static_cast<char>('A' + cell.column()), ' '};
  if (cell.row() >= 10) text += '1';
  text += static_cast<char>('0' + (cell.row() % 10));
  return text;
}

std::optional<Cell> parse_cell(std::string_view text) {
  const bool two_digits = text.size() == 4 && text[2] == '1';
  if ((text.size() != 3 && !two_digits) || text[1] != ' ') return std::nullopt;
  const int column = text[0] - 'A';
  const int units = text.back() - '0';
  const int row = (two_digits ? 10 : 0) + units;
  if (units < 0 || units > 9 || !Cell::exists(column, row)) return std::nullopt;
  return Cell(column, row);
}

}  // namespace seabattle::general
