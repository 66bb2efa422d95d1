seabattle_optimise(2)

seabattle_library(tuning
  SOURCES
    adversary.cpp cached_hard.cpp cost_layouts.cpp cost_model.cpp cost_places.cpp critic.cpp
    fleet_sources.cpp known_layouts.cpp layout_search.cpp learner.cpp least_squares.cpp
    list_layouts.cpp measure.cpp mutation.cpp parameters.cpp race.cpp shooter_config.cpp
    singles_search.cpp training_fleets.cpp trial.cpp tune_memory.cpp tune_placer.cpp tune_policy.cpp
    tune_shooter.cpp wary_fit.cpp worst_fleets.cpp
  PUBLIC seabattle::command_line seabattle::engine fmt::fmt
  PRIVATE Eigen3::Eigen Threads::Threads)
target_include_directories(seabattle_tuning PUBLIC ..)
seabattle_program(bench-expert SOURCES main.cpp LINK seabattle::tuning)
