seabattle_optimise(2)

seabattle_library(online
  SOURCES
    client.cpp commitment.cpp computer_seat.cpp crypto.cpp decode.cpp duel.cpp duty_clock.cpp
    encode.cpp player.cpp room.cpp spectator.cpp strategy.cpp
  PUBLIC seabattle::engine seabattle::record
  PRIVATE OpenSSL::Crypto)
