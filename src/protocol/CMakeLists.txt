seabattle_library(protocol
  SOURCES bot_lines.cpp hints.cpp line_buffer.cpp referee_lines.cpp
  PUBLIC seabattle::rules)
