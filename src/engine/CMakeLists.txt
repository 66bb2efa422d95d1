seabattle_library(engine
  SOURCES
    engine.cpp habits.cpp placement.cpp simple_shooters.cpp
    expert/belief.cpp expert/endgame.cpp expert/mean_field.cpp expert/placer.cpp expert/policy.cpp
    expert/shooter.cpp expert/theory_weights.cpp expert/tightest_layouts.cpp expert/traits.cpp
    memory/enemy_firing.cpp memory/enemy_placing.cpp memory/memory_file.cpp memory/rehearsal.cpp
    solver/graph_builder.cpp solver/instruction_set.cpp solver/solver.cpp solver/successors.cpp
    solver/sweep.cpp solver/sweep_order.cpp solver/tally_store.cpp
    appraisal.cpp review.cpp
  PUBLIC seabattle::rules
  PRIVATE seabattle::platform Threads::Threads)
