seabattle_optimise(2)

seabattle_library(server
  SOURCES
    clerk.cpp club_routes.cpp gallery.cpp ledger.cpp lobby.cpp lobby_club.cpp matchmaker.cpp
    local_routes.cpp local_server.cpp room_entry.cpp rooms.cpp routes.cpp server.cpp
  PUBLIC seabattle::club seabattle::transport
  PRIVATE Threads::Threads seabattle::web)
