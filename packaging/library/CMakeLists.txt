# Rules and engine as the CMake package SeaBattle.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME dev)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/seabattle)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/SeaBattle)

install(TARGETS seabattle_base seabattle_rules seabattle_engine
  EXPORT SeaBattleTargets INCLUDES DESTINATION ${headers})
foreach(folder base rules engine)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/src/${folder} DESTINATION ${headers}
    FILES_MATCHING PATTERN *.h)
endforeach()
install(EXPORT SeaBattleTargets NAMESPACE seabattle:: DESTINATION ${package})

write_basic_package_version_file(SeaBattleConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES SeaBattleConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/SeaBattleConfigVersion.cmake
  DESTINATION ${package})

include(../Licences.cmake)
seabattle_install_licences(libseabattle-dev)
