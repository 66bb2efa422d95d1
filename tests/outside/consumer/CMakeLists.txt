# Somebody else's project, which library_test.py builds against rules and engine.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

if(SEABATTLE_URL)
  include(FetchContent)
  FetchContent_Declare(SeaBattle GIT_REPOSITORY ${SEABATTLE_URL} GIT_TAG main)
  FetchContent_MakeAvailable(SeaBattle)
  # Only to keep the test short.
  target_precompile_headers(seabattle_engine PRIVATE
    <algorithm> <chrono> <cmath> <memory> <engine/engine.h>)
else()
  find_package(SeaBattle 0.1 REQUIRED)
endif()

# As a shared library, and with a header of its own that is named like one of ours.
add_library(sinker SHARED sinker.cpp)
file(CONFIGURE OUTPUT own/base/random.h CONTENT "#error not the engine's\n")
target_include_directories(sinker PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/own)
target_link_libraries(sinker PRIVATE seabattle::engine)

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE sinker)
