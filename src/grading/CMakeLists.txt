seabattle_optimise(0)

seabattle_library(grading
  SOURCES
    assessment.cpp assessment_file.cpp check_bot.cpp classroom.cpp grade.cpp level_match.cpp
    practice.cpp round_robin.cpp rubric.cpp
    results/advice.cpp results/class_page.cpp results/feedback_page.cpp results/grades_csv.cpp
    results/wording.cpp
  PUBLIC seabattle::engine seabattle::report seabattle::submission seabattle::words
  PRIVATE fmt::fmt)
