seabattle_optimise(0)

seabattle_library(saves
  SOURCES client_json.cpp document.cpp saved_game.cpp saved_seat.cpp settings.cpp
  PUBLIC seabattle::online)
