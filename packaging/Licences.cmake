# Each Debian package can be installed alone, so each carries the licences, under Debian's name.
function(seabattle_install_licences package)
  set(folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/${package})
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${folder} RENAME copyright)
  install(FILES ${PROJECT_SOURCE_DIR}/THIRD-PARTY.md ${ARGN} DESTINATION ${folder})
endfunction()
