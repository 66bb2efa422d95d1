# What commit 13a0aaf released. These tests must pass unchanged in every later version, so they use
# only the installed headers and the finished programs.

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
seabattle_program(test-released SOURCES ${sources} LINK seabattle::engine GTest::gmock_main)
set_target_properties(test-released PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}
  # Without src/ on the path, a private header cannot slip in.
  INCLUDE_DIRECTORIES "")
target_compile_options(test-released PRIVATE -O0)
target_compile_definitions(test-released PRIVATE RELEASED_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
gtest_discover_tests(test-released TEST_PREFIX released. DISCOVERY_MODE PRE_TEST
  DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)

# The sanitizers' presets leave out the tests whose names start with "outside".
find_program(SYSTEM_PYTHON python3 PATHS /usr/bin NO_DEFAULT_PATH REQUIRED)
foreach(suite IN ITEMS json seeds resuming)
  add_test(NAME outside.released_${suite} COMMAND ${SYSTEM_PYTHON} -B -m unittest -v ${suite}_test
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(outside.released_${suite} PROPERTIES
    ENVIRONMENT SEABATTLE_BUILD=${PROJECT_BINARY_DIR})
endforeach()
