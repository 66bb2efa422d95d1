seabattle_library(engine
  SOURCES
    engine.cpp placement.cpp simple_shooters.cpp
    solver/graph_builder.cpp solver/instruction_set.cpp solver/solver.cpp solver/successors.cpp
    solver/sweep.cpp solver/sweep_order.cpp solver/tally_store.cpp
    review.cpp
  PUBLIC seabattle::rules
  PRIVATE Threads::Threads)
