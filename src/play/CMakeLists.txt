seabattle_optimise(0)

seabattle_library(play
  SOURCES
    adviser.cpp adviser_wording.cpp commentary.cpp computer_session.cpp engine_runner.cpp
    field_state.cpp heat_map.cpp history.cpp notation.cpp review.cpp session.cpp
    shared_session.cpp skill_trend.cpp turned_away.cpp wording.cpp
  PUBLIC seabattle::saves)
