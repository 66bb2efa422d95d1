# How every target of the project is compiled.

set(CMAKE_CXX_EXTENSIONS OFF)
if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

# Only the rules and the engine repay full optimisation. Other folders name a level that is quicker
# to compile: 2 where they serve thousands of games, and less where they wait on people and pipes.
macro(seabattle_optimise level)
  add_compile_options($<$<CONFIG:Release>:-O${level}>)
endmacro()

# Compiles all sources of a target as one unit. Our files are small, so reading the same headers
# for each would be most of the build. Names in unnamed namespaces must differ within a target.
function(seabattle_compile_as_one target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "[.]cpp$")
  # Clang's analyser looks into included sources only if the unit has this word in its name.
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP UnifiedSource)
endfunction()

function(seabattle_configure target)
  seabattle_compile_as_one(${target})
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Wimplicit-fallthrough
    # Designated initialisers leave members at their defaults on purpose.
    -Wno-missing-field-initializers
    # GCC 12 reports these falsely inside std::string, std::optional and std::invoke.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized -Wno-array-bounds>
    $<$<BOOL:${SEABATTLE_WERROR}>:-Werror>)
  if(SEABATTLE_SANITIZE)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_compile_options(${target} PRIVATE
      -fsanitize=${SEABATTLE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(${target} PUBLIC -fsanitize=${SEABATTLE_SANITIZE})
  endif()
endfunction()

# seabattle_library(rules SOURCES ... PUBLIC ... PRIVATE ...) makes seabattle::rules.
function(seabattle_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
  add_library(seabattle_${name} STATIC ${arg_SOURCES})
  add_library(seabattle::${name} ALIAS seabattle_${name})
  set_target_properties(seabattle_${name} PROPERTIES EXPORT_NAME ${name})
  target_link_libraries(seabattle_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  seabattle_configure(seabattle_${name})
endfunction()

# Adds a second translation unit to a library, optimised to another level than the rest.
function(seabattle_unit library name)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "LEVEL" "SOURCES;LINK")
  set(unit seabattle_${library}_${name})
  add_library(${unit} OBJECT ${arg_SOURCES})
  get_target_property(libraries seabattle_${library} LINK_LIBRARIES)
  target_link_libraries(${unit} PRIVATE ${libraries} ${arg_LINK})
  target_link_libraries(seabattle_${library} PRIVATE ${arg_LINK})
  seabattle_configure(${unit})
  # Two members of one archive should not share a name.
  set_source_files_properties(${arg_SOURCES} PROPERTIES UNITY_GROUP UnifiedSource_${name})
  set_target_properties(${unit} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${unit} PRIVATE
    -fno-semantic-interposition $<$<CONFIG:Release>:-O${arg_LEVEL}>)
  target_sources(seabattle_${library} PRIVATE $<TARGET_OBJECTS:${unit}>)
endfunction()

function(seabattle_program name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  add_executable(${name} ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LINK})
  seabattle_configure(${name})
endfunction()
