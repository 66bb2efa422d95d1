seabattle_optimise_lightly()

seabattle_library(cli_common
  SOURCES completion.cpp manual.cpp usage.cpp
  PUBLIC seabattle::base
  PRIVATE CLI11::CLI11)
target_compile_definitions(seabattle_cli_common PRIVATE SEABATTLE_VERSION="${PROJECT_VERSION}")

seabattle_library(bot_loop SOURCES bot_loop.cpp PUBLIC seabattle::engine seabattle::protocol)

# The bot is compiled once and linked twice. Debian has no static fmt, so it must do without.
add_library(seabattle_bot OBJECT bot_main.cpp)
target_link_libraries(seabattle_bot PUBLIC seabattle::bot_loop seabattle::cli_common)
seabattle_configure(seabattle_bot)
seabattle_program(seabattle-bot LINK seabattle_bot)

seabattle_program(static-bot LINK seabattle_bot)
target_link_options(static-bot PRIVATE -static -s)
set_target_properties(static-bot PROPERTIES
  EXCLUDE_FROM_ALL ON OUTPUT_NAME seabattle-bot RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/static)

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
    fmt::fmt nlohmann_json::nlohmann_json)
add_dependencies(seabattle seabattle-bot)
