seabattle_optimise(2)

# The page's style and script are compiled in, so that the program needs no file beside it.
set(assets page.css replay.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${assets})
file(READ page.css PAGE_STYLE)
file(READ replay.js PAGE_SCRIPT)
configure_file(page_assets.h.in page_assets.h @ONLY)

seabattle_library(report
  SOURCES by_rules.cpp coverage.cpp duplicates.cpp measures.cpp ratings.cpp results.cpp sample.cpp
  PUBLIC seabattle::record
  PRIVATE Eigen3::Eigen)

# Writing takes time for each player, and not for each game, so it needs no optimising.
seabattle_unit(report writing LEVEL 0
  SOURCES charts.cpp csv.cpp html.cpp page.cpp report_json.cpp tables.cpp
  LINK fmt::fmt)
target_include_directories(seabattle_report_writing PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
