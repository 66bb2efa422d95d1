find_package(benchmark REQUIRED)

seabattle_program(bench-solver SOURCES solver.cpp LINK seabattle::engine benchmark::benchmark_main)

seabattle_program(bench-referee SOURCES referee.cpp LINK seabattle::arena)
seabattle_program(bench-records SOURCES records.cpp LINK seabattle::engine seabattle::record)
seabattle_program(bench-server
  SOURCES server.cpp
  LINK seabattle::arena seabattle::cli_common seabattle::engine seabattle::net Boost::headers
    fmt::fmt)
target_compile_options(bench-server PRIVATE -O1)
add_dependencies(bench-server seabattle)

seabattle_library(tuning
  SOURCES
    tuning/adversary.cpp tuning/cost_layouts.cpp tuning/cost_places.cpp tuning/critic.cpp
    tuning/gunner.cpp tuning/knobs.cpp tuning/known_layouts.cpp tuning/learner.cpp
    tuning/least_squares.cpp tuning/list_layouts.cpp tuning/opposition.cpp tuning/quick_hard.cpp
    tuning/rivals.cpp tuning/trial.cpp tuning/tune_placer.cpp tuning/tune_policy.cpp
    tuning/tune_shelter.cpp tuning/tune_shooter.cpp tuning/worst_fleets.cpp
  PUBLIC seabattle::cli_common seabattle::engine fmt::fmt)
target_include_directories(seabattle_tuning PUBLIC .)

seabattle_program(bench-expert SOURCES tuning/main.cpp LINK seabattle::tuning)
