# The browser client is bundled, and compiled in so that the program needs no file beside it.

# The linters skip folders with such a name.
set(out ${CMAKE_CURRENT_BINARY_DIR}/web_autogen)

if(NOT SEABATTLE_WEB)
  configure_file(assets.cpp.in ${out}/no_assets.cpp @ONLY)
  seabattle_library(web SOURCES ${out}/no_assets.cpp)
  return()
endif()

find_program(NODE node)
find_program(NPM npm)
if(NOT NODE OR NOT NPM)
  message(FATAL_ERROR "The browser client needs Node.js and npm. "
    "Install them, or build without it: -DSEABATTLE_WEB=OFF")
endif()

set(installed ${PROJECT_SOURCE_DIR}/node_modules/.package-lock.json)
add_custom_command(OUTPUT ${installed}
  COMMAND ${NPM} ci --omit=dev --ignore-scripts --no-audit --no-fund --prefer-offline --loglevel=error
  DEPENDS ${PROJECT_SOURCE_DIR}/package-lock.json
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Installing the browser client's packages" VERBATIM)

set(bundle ${PROJECT_SOURCE_DIR}/node_modules/.bin/esbuild --bundle --charset=utf8 --log-level=warning)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.ts style/*.css)
add_custom_command(OUTPUT ${out}/assets.cpp BYPRODUCTS ${out}/app.js ${out}/app.css
  COMMAND ${bundle} --minify --target=es2022 app=src/main.ts app=style/app.css --outdir=${out}
    --loader:.woff2=file --asset-names=[name]
  COMMAND ${CMAKE_COMMAND} -DOUT=${out} -P embed.cmake
  DEPENDS ${installed} ${sources} index.html tsconfig.json assets.cpp.in embed.cmake
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Bundling the browser client" VERBATIM)
seabattle_library(web SOURCES ${out}/assets.cpp)
target_compile_options(seabattle_web PRIVATE -Wno-overlength-strings)

if(SEABATTLE_TESTS)
  file(GLOB suites CONFIGURE_DEPENDS test/*.test.ts)
  file(GLOB helpers CONFIGURE_DEPENDS test/*.ts)
  foreach(suite IN LISTS suites)
    cmake_path(GET suite STEM name)
    set(program ${CMAKE_CURRENT_BINARY_DIR}/${name}.test.cjs)
    add_custom_command(OUTPUT ${program}
      COMMAND ${bundle} --platform=node --sourcemap=inline ${suite} --outfile=${program}
      DEPENDS ${installed} ${sources} ${helpers} ${PROJECT_SOURCE_DIR}/tests/data/vectors.json
      VERBATIM)
    list(APPEND programs ${program})
    add_test(NAME web.${name} COMMAND ${NODE} --enable-source-maps ${program})
  endforeach()
  add_custom_target(test-web ALL DEPENDS ${programs})
  add_dependencies(test-web seabattle_web)
endif()
