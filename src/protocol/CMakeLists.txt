seabattle_library(protocol
  SOURCES bot_lines.cpp line_buffer.cpp referee_lines.cpp
  PUBLIC seabattle::rules)
