# The page's style and script are compiled in, so that the program needs no file beside it.
set(assets page.css replay.js)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${assets})
file(READ page.css PAGE_STYLE)
file(READ replay.js PAGE_SCRIPT)
configure_file(page_assets.h.in page_assets.h @ONLY)

seabattle_library(report
  SOURCES
    charts.cpp coverage.cpp html.cpp measures.cpp ratings.cpp report_json.cpp results.cpp
    tables.cpp
  PUBLIC seabattle::record
  PRIVATE fmt::fmt)
target_include_directories(seabattle_report PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
