seabattle_library(arena
  SOURCES
    bot.cpp bot_command.cpp bot_pipes.cpp cores.cpp family.cpp game_pool.cpp match.cpp process.cpp referee.cpp
    solo.cpp statistics.cpp stop.cpp transcript.cpp
    check_game.cpp diagnosis.cpp entrants.cpp sandbox.cpp tournament.cpp
  PUBLIC seabattle::protocol seabattle::record
  PRIVATE fmt::fmt Threads::Threads)
