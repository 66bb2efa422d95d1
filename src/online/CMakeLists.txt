seabattle_optimise(1)

seabattle_library(online
  SOURCES commitment.cpp decode.cpp duel.cpp encode.cpp player.cpp room.cpp
  PUBLIC seabattle::engine seabattle::record
  PRIVATE OpenSSL::Crypto)
