seabattle_optimise(0)

seabattle_program(seabattle
  SOURCES
    main.cpp
    commands/analyze.cpp
    commands/bench.cpp
    commands/check.cpp
    commands/grade.cpp
    commands/host.cpp
    commands/join.cpp
    commands/match.cpp
    commands/rate.cpp
    commands/replay.cpp
    commands/report.cpp
    commands/serve.cpp
    commands/tournament.cpp
    input/board_file.cpp
    input/bot_finder.cpp
    input/bot_options.cpp
    input/entrants.cpp
    input/files.cpp
    input/resuming.cpp
    input/standings.cpp
    network/bot_seat.cpp
    network/listening.cpp
    network/network_bot.cpp
    network/server_output.cpp
    output/boards.cpp
    output/match_report.cpp
    output/rate_report.cpp
    output/terminal.cpp
  LINK seabattle::command_line seabattle::grading seabattle::server fmt::fmt)
add_dependencies(seabattle seabattle-bot)
