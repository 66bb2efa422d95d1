seabattle_library(rules
  SOURCES board_reader.cpp cell.cpp fleet.cpp fleet_draft.cpp game.cpp position.cpp ship.cpp
  PUBLIC seabattle::base)
