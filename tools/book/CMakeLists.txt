seabattle_optimise(1)

seabattle_program(bench-book
  SOURCES main.cpp
  LINK seabattle::command_line seabattle::engine fmt::fmt)
