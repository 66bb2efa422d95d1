seabattle_optimise(2)

seabattle_library(engine
  SOURCES
    opening_book.cpp placement.cpp simple_shooters.cpp
    expert/belief.cpp expert/endgame.cpp expert/features.cpp
    expert/hunt_planner.cpp expert/hypothesis_weights.cpp expert/last_order.cpp
    expert/mean_field.cpp
    expert/place_kinds.cpp expert/placer.cpp expert/policy.cpp expert/rehearsal.cpp
    expert/shooter.cpp expert/singles_hunt.cpp expert/singles_order.cpp expert/tightest_layouts.cpp
    memory/enemy_firing.cpp memory/enemy_placing.cpp memory/simulation.cpp
    solver/graph_builder.cpp solver/instruction_set.cpp solver/random_path.cpp
    solver/skylines.cpp solver/solver.cpp solver/sweep.cpp
    solver/sweep_order.cpp solver/tally_store.cpp
    general/counting/counter.cpp general/counting/fleet_graph.cpp general/counting/line_count.cpp
    general/counting/lines.cpp general/counting/puzzle.cpp general/counting/sampling.cpp
    general/expert/belief.cpp general/expert/covering.cpp general/expert/endgame.cpp
    general/expert/mean_field.cpp general/expert/people.cpp general/expert/placer.cpp
    general/expert/shooter.cpp general/expert/shot_features.cpp
    general/appraisal.cpp general/conflicts.cpp general/engine.cpp general/placement.cpp
    general/simple_shooters.cpp general/solver.cpp general/solver_bench.cpp
    engine.cpp habits.cpp review.cpp solver_bench.cpp
  PUBLIC seabattle::rules
  PRIVATE seabattle::platform)

# Unoptimised, the sweeps would take much of the tests' time under a sanitizer.
if(SEABATTLE_SANITIZE)
  set_source_files_properties(solver/sweep.cpp PROPERTIES COMPILE_OPTIONS -O1)
endif()

# JSON is slow to optimise, and the memory is read once a game.
seabattle_unit(engine memory_file LEVEL 0 SOURCES memory/memory_file.cpp)

# For Windows, GCC may spill a vector to a stack that it has not aligned for one (its bug 54412).
if(MINGW)
  target_compile_options(seabattle_engine PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
