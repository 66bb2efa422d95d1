# The core as WebAssembly. It is compiled from the native libraries' own lists of sources.

find_program(WASM_COMPILER NAMES clang++-19 clang++)
if(NOT WASM_COMPILER)
  message(FATAL_ERROR "The browser's game needs Clang 19 or later with its WebAssembly libraries. "
    "Let ./run install them, or build without it: -DSEABATTLE_WEB=OFF")
endif()

set(own_sources
  adviser_model.cpp game_model.cpp game_view.cpp history_model.cpp language.cpp main.cpp
  network_session.cpp review_model.cpp rules_view.cpp stand_ins.cpp views.cpp worker_queue.cpp
  ../platform/wasm/huge_pages.cpp)

# Never built: it only tells the linter how to read these files.
add_library(seabattle_wasm OBJECT EXCLUDE_FROM_ALL ${own_sources})
target_link_libraries(seabattle_wasm PRIVATE seabattle::play)
seabattle_configure(seabattle_wasm)

# The system's headers must stay out of sight, except for these.
get_target_property(json_folders nlohmann_json::nlohmann_json INTERFACE_INCLUDE_DIRECTORIES)
find_path(JSON_HEADERS nlohmann/json.hpp HINTS ${json_folders} REQUIRED)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include)
file(CREATE_LINK ${JSON_HEADERS}/nlohmann ${CMAKE_CURRENT_BINARY_DIR}/include/nlohmann SYMBOLIC)

set(wasm ${WASM_COMPILER} --target=wasm32-wasi -msimd128 -mbulk-memory -mnontrapping-fptoint
  -fno-exceptions -fno-rtti)

# Compiles the targets' sources as one unit, but for those that need a native library or a file.
function(wasm_unit name level)
  foreach(target IN LISTS ARGN)
    get_target_property(folder seabattle_${target} SOURCE_DIR)
    get_target_property(sources seabattle_${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "[.]cpp$")
    list(FILTER sources EXCLUDE REGEX "^(crypto|read_json|record_file|settings|transcode)[.]")
    list(TRANSFORM sources REPLACE ".+" "#include \"${folder}/\\0\"\n")
    string(APPEND includes ${sources})
  endforeach()
  file(CONFIGURE OUTPUT ${name}.cpp CONTENT "${includes}")
  add_custom_command(OUTPUT ${name}.o DEPFILE ${name}.d
    COMMAND ${wasm} -std=c++20 -O${level} -DNDEBUG $<$<BOOL:${SEABATTLE_WERROR}>:-Werror>
      -I${PROJECT_SOURCE_DIR}/src -isystem include -MD -MF ${name}.d -c ${name}.cpp -o ${name}.o
    DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp
    COMMENT "Compiling the browser's ${name}" COMMAND_EXPAND_LISTS VERBATIM)
endfunction()

# Only the engine repays speed. The rest is made small.
wasm_unit(engine 2 engine)
wasm_unit(game z base rules rules_reading record online saves play wasm)

set(module ${CMAKE_CURRENT_BINARY_DIR}/core.wasm)
add_custom_command(OUTPUT ${module}
  # The stack lies first, so that overrunning it stops the program and spoils no data.
  COMMAND ${wasm} -mexec-model=reactor -Wl,--strip-all,--stack-first,-z,stack-size=2097152
    -Wl,--compress-relocations engine.o game.o -o ${module}
  DEPENDS engine.o game.o
  COMMENT "Linking the browser's core" VERBATIM)
add_custom_target(wasm-core DEPENDS ${module})
set(SEABATTLE_WASM_MODULE ${module} PARENT_SCOPE)
