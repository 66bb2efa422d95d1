seabattle_library(rules
  SOURCES
    cell.cpp fleet.cpp game.cpp position.cpp ship.cpp
    general/capacity.cpp general/cell.cpp general/contradiction.cpp general/fleet.cpp
    general/fleet_draft.cpp general/game.cpp general/kill.cpp general/marked_board.cpp
    general/packing.cpp general/position.cpp general/response.cpp general/rule_set.cpp
    general/ship.cpp
  PUBLIC seabattle::base)

# Reading a board takes far less time than solving it, even unoptimised.
seabattle_unit(rules reading LEVEL 0
  SOURCES
    board_reader.cpp reading/board_scanner.cpp reading/grid.cpp reading/labels.cpp
    reading/line_role.cpp reading/marks.cpp reading/meanings.cpp reading/other_size.cpp
    reading/row_run.cpp reading/rows.cpp reading/shot_list.cpp reading/shot_words.cpp
    reading/typed_line.cpp)
