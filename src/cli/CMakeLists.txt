seabattle_library(cli_common
  SOURCES usage.cpp
  PUBLIC seabattle::base CLI11::CLI11 fmt::fmt)
target_compile_definitions(seabattle_cli_common PRIVATE SEABATTLE_VERSION="${PROJECT_VERSION}")

seabattle_program(seabattle-bot
  SOURCES bot_loop.cpp bot_main.cpp
  LINK seabattle::cli_common seabattle::engine seabattle::protocol)
