seabattle_library(rules
  SOURCES cell.cpp fleet.cpp fleet_draft.cpp game.cpp marked_board.cpp position.cpp ship.cpp
  PUBLIC seabattle::base)

# Reading a board takes far less time than solving it, even unoptimised.
seabattle_unit(rules reading LEVEL 0
  SOURCES
    board_reader.cpp reading/board_scanner.cpp reading/grid.cpp reading/labels.cpp
    reading/line_role.cpp reading/marks.cpp reading/meanings.cpp reading/row_run.cpp
    reading/rows.cpp reading/typed_line.cpp)
