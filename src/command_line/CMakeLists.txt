seabattle_optimise(0)

seabattle_library(command_line
  SOURCES completion.cpp help.cpp manual.cpp markdown.cpp times.cpp usage.cpp
  PUBLIC seabattle::base
  PRIVATE CLI11::CLI11 seabattle::platform)
target_compile_definitions(seabattle_command_line PRIVATE SEABATTLE_VERSION="${PROJECT_VERSION}")
