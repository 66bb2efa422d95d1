# The browser's game is bundled, and compiled in so that the program needs no file beside it.

if(NOT SEABATTLE_WEB)
  seabattle_library(web SOURCES no_assets.cpp)
  return()
endif()

find_program(NODE node)
find_program(NPM npm)
if(NOT NODE OR NOT NPM)
  message(FATAL_ERROR "The browser's game needs Node.js and npm. "
    "Install them, or build without it: -DSEABATTLE_WEB=OFF")
endif()

set(installed ${PROJECT_SOURCE_DIR}/node_modules/.package-lock.json)
add_custom_command(OUTPUT ${installed}
  COMMAND ${NPM} ci --omit=dev --ignore-scripts --no-audit --no-fund --prefer-offline --loglevel=error
  DEPENDS ${PROJECT_SOURCE_DIR}/package-lock.json
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Installing the browser's packages" VERBATIM)

# The linters skip folders with such a name.
set(assets ${CMAKE_CURRENT_BINARY_DIR}/web_autogen/assets.cpp)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.ts style/*.css bundle/*.js)
add_custom_command(OUTPUT ${assets}
  COMMAND ${NODE} bundle/main.js ${CMAKE_COMMAND} ${SEABATTLE_WASM_MODULE} ${assets}
  DEPENDS ${installed} ${sources} wasm-core ${SEABATTLE_WASM_MODULE} index.html tsconfig.json
    bundle/xz.cmake ../src/play/sounds.json ../src/words/catalogue.json
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Bundling the browser's game" VERBATIM)
seabattle_library(web SOURCES ${assets})
target_compile_options(seabattle_web PRIVATE -Wno-overlength-strings)

if(SEABATTLE_TESTS)
  file(GLOB suites CONFIGURE_DEPENDS test/*.test.ts)
  file(GLOB helpers CONFIGURE_DEPENDS test/*.ts)
  foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    set(program ${CMAKE_CURRENT_BINARY_DIR}/${name}.test.cjs)
    add_custom_command(OUTPUT ${program}
      COMMAND ${PROJECT_SOURCE_DIR}/node_modules/.bin/esbuild --bundle --charset=utf8
        --log-level=warning --platform=node --sourcemap=inline --define:WORDS={} ${suite}
        --outfile=${program}
      DEPENDS ${installed} ${sources} ${helpers}
      VERBATIM)
    list(APPEND programs ${program})
    add_test(NAME web.${name} COMMAND ${NODE} --enable-source-maps ${program}
      WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(web.${name} PROPERTIES ENVIRONMENT SEABATTLE_BUILD=${PROJECT_BINARY_DIR})
  endforeach()
  add_custom_target(test-web ALL DEPENDS ${programs})
  add_dependencies(test-web seabattle_web)
endif()
