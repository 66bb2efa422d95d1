find_package(Qt6 REQUIRED COMPONENTS Test)

seabattle_program(test-gui
  SOURCES main.cpp window_test.cpp
  LINK seabattle::gui seabattle::test_support GTest::gmock Qt6::Test)
set_target_properties(test-gui PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(test-gui PRIVATE -O0)
add_dependencies(test-gui seabattle)

# Real windows on a display of their own, or on none if there is no Xvfb.
find_program(XVFB_RUN xvfb-run)
if(XVFB_RUN)
  add_test(NAME gui.windows COMMAND ${XVFB_RUN} --auto-servernum
    "--server-args=-screen 0 2000x1000x24 -nolisten tcp" $<TARGET_FILE:test-gui> -platform xcb)
else()
  add_test(NAME gui.windows COMMAND test-gui -platform offscreen)
endif()
