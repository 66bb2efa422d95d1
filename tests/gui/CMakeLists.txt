find_package(Qt6 REQUIRED COMPONENTS Network Test)

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
seabattle_program(test-gui
  SOURCES main.cpp ${sources}
  LINK seabattle::gui seabattle::test_support GTest::gmock Qt6::Network Qt6::Test)
set_target_properties(test-gui PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(test-gui PRIVATE -O0)
add_dependencies(test-gui scripted-bot seabattle seabattle-gui)

# Real windows, on a display and a session bus of their own.
add_test(NAME gui.windows COMMAND dbus-run-session --config-file=${CMAKE_CURRENT_SOURCE_DIR}/bus.conf
  xvfb-run --auto-servernum "--server-args=-screen 0 2000x1000x24 -nolisten tcp"
  $<TARGET_FILE:test-gui> -platform xcb)
