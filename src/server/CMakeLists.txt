seabattle_optimise(1)

seabattle_library(server
  SOURCES lobby.cpp rooms.cpp routes.cpp server.cpp
  PUBLIC seabattle::transport
  PRIVATE Threads::Threads seabattle::web)
