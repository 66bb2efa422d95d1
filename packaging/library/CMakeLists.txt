# Rules and engine as the CMake package SeaBattle.

# These headers are promises. All others may change.
set(public_headers
  base/line_reader.h base/names.h base/random.h base/result.h base/table.h base/text.h
  rules/answer.h rules/board_reader.h rules/cell.h rules/cell_set.h rules/fleet.h rules/game.h
  rules/position.h rules/ship.h rules/side.h
  engine/engine.h engine/level.h engine/memory/memory_file.h engine/memory/past_game.h
  engine/placement.h engine/review.h engine/solver/instruction_set.h engine/solver/solver.h)

# Others get copies under seabattle/, so that a "base/random.h" of their own cannot stand in for ours.
set(copies ${CMAKE_CURRENT_BINARY_DIR}/include)
foreach(header IN LISTS public_headers)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${header})
  file(READ ${PROJECT_SOURCE_DIR}/src/${header} text)
  string(REPLACE "#include \"" "#include \"seabattle/" text "${text}")
  file(CONFIGURE OUTPUT ${copies}/seabattle/${header} CONTENT "@text@" @ONLY)
endforeach()
target_include_directories(seabattle_base INTERFACE $<BUILD_INTERFACE:${copies}>)

set(libraries seabattle_base seabattle_platform seabattle_rules seabattle_engine)
set_target_properties(${libraries} PROPERTIES POSITION_INDEPENDENT_CODE ON)
foreach(library IN LISTS libraries)
  # Position-independent code would otherwise stop inlining.
  target_compile_options(${library} PRIVATE -fno-semantic-interposition)
endforeach()

if(NOT SEABATTLE_INSTALL)
  return()
endif()

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME dev)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/SeaBattle)

install(TARGETS ${libraries} EXPORT SeaBattleTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${copies}/ TYPE INCLUDE)
install(EXPORT SeaBattleTargets NAMESPACE seabattle:: DESTINATION ${package})

write_basic_package_version_file(SeaBattleConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES SeaBattleConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/SeaBattleConfigVersion.cmake
  DESTINATION ${package})

include(../Licences.cmake)
seabattle_install_licences(libseabattle-dev)
