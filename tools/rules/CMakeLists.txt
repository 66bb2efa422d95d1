seabattle_optimise(2)

seabattle_program(bench-rules
  SOURCES critic.cpp main.cpp measure.cpp tune_policy.cpp
  LINK seabattle::command_line seabattle::engine fmt::fmt Eigen3::Eigen)
