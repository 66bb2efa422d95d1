seabattle_optimise(1)

seabattle_library(platform
  SOURCES
    posix/cores.cpp posix/process.cpp posix/reaper.cpp posix/shared_file.cpp posix/stop.cpp
  PUBLIC seabattle::base)
