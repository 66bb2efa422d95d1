seabattle_optimise_lightly()

seabattle_library(cli_common
  SOURCES usage.cpp
  PUBLIC seabattle::base CLI11::CLI11 fmt::fmt)
target_compile_definitions(seabattle_cli_common PRIVATE SEABATTLE_VERSION="${PROJECT_VERSION}")

seabattle_program(seabattle-bot
  SOURCES bot_loop.cpp bot_main.cpp
  LINK seabattle::cli_common seabattle::engine seabattle::protocol)

seabattle_program(seabattle
  SOURCES
    analyze.cpp
    bench.cpp
    boards.cpp
    bot_options.cpp
    check.cpp
    entrants.cpp
    files.cpp
    host.cpp
    join.cpp
    listening.cpp
    main.cpp
    match.cpp
    match_report.cpp
    network_bot.cpp
    rate.cpp
    rate_report.cpp
    replay.cpp
    report.cpp
    serve.cpp
    standings.cpp
    terminal.cpp
    tournament.cpp
  LINK seabattle::arena seabattle::cli_common seabattle::engine seabattle::net seabattle::report
    nlohmann_json::nlohmann_json)
add_dependencies(seabattle seabattle-bot)
