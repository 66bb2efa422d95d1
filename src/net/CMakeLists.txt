seabattle_optimise_lightly()

seabattle_library(net
  SOURCES
    address.cpp channel.cpp commitment.cpp connection.cpp duel.cpp messages.cpp player.cpp room.cpp
    server.cpp
  PUBLIC seabattle::record
  PRIVATE Boost::headers OpenSSL::Crypto nlohmann_json::nlohmann_json Threads::Threads)
