seabattle_optimise_lightly()

seabattle_library(net
  SOURCES
    address.cpp channel.cpp commitment.cpp connection.cpp decode.cpp duel.cpp encode.cpp line.cpp
    lobby.cpp page.cpp player.cpp room.cpp rooms.cpp server.cpp
  PUBLIC seabattle::record
  PRIVATE Boost::headers OpenSSL::SSL nlohmann_json::nlohmann_json Threads::Threads seabattle::web)
