seabattle_optimise(1)

seabattle_library(arena
  SOURCES
    check/check_game.cpp check/diagnosis.cpp check/moving_fleet.cpp check/rules_probe.cpp
    process/bot_clock.cpp process/bot_command.cpp process/bot_pipes.cpp
    process/sandbox.cpp
    referee/bot.cpp referee/game_pool.cpp referee/referee.cpp referee/rules_watch.cpp
    referee/settings.cpp referee/silence.cpp referee/single_player.cpp referee/transcript.cpp
    tournament/match.cpp tournament/statistics.cpp tournament/tournament.cpp
  PUBLIC seabattle::platform seabattle::protocol seabattle::record
  PRIVATE fmt::fmt Threads::Threads)
