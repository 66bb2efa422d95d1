#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "cli/input/files.h"
#include "rules/board_reader.h"

namespace seabattle::cli {

/// Every fleet or position in a file, which must hold one. One bad board refuses the whole file: a
/// figure for the rest would pass for the file's.
template <class Board>
std::vector<Board> read_boards(const std::string& path,
                               std::optional<Result<Board>> (BoardReader::*next)(),
                               const std::string& noun) {
  Input input(path);
  BoardReader reader(input.stream());
  std::vector<Board> boards;
  while (const std::optional<Result<Board>> board = (reader.*next)()) {
    if (!*board) throw std::runtime_error(input.name() + ", " + board->error().text);
    boards.push_back(**board);
  }
  if (boards.empty()) throw std::runtime_error(input.name() + " holds no " + noun);
  return boards;
}

}  // namespace seabattle::cli
