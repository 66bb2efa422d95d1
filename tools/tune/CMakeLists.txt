seabattle_library(tuning
  SOURCES
    adversary.cpp cost_layouts.cpp cost_places.cpp critic.cpp
    gunner.cpp knobs.cpp known_layouts.cpp learner.cpp
    least_squares.cpp list_layouts.cpp opposition.cpp quick_hard.cpp
    rivals.cpp trial.cpp tune_placer.cpp tune_policy.cpp
    tune_shelter.cpp tune_shooter.cpp worst_fleets.cpp
  PUBLIC seabattle::command_line seabattle::engine fmt::fmt)
target_include_directories(seabattle_tuning PUBLIC ..)

seabattle_program(bench-expert SOURCES main.cpp LINK seabattle::tuning)
