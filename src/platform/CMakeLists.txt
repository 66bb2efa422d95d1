seabattle_optimise(1)

# Each system has a folder of its own, which defines what the headers in this one declare.
set(engine_needs append_file cores descriptor event file_lock huge_pages open_files shared_file
  signals stop terminal utf8_locale)
set(programs_need desktop folder_entry network private_file process process_tree program system)

if(NOT WIN32)
  set(sources ${engine_needs} ${programs_need} proc_files reaper)
  list(TRANSFORM sources REPLACE ".+" "posix/\\0.cpp")
  seabattle_library(platform
    SOURCES ${sources} ip_address.cpp PUBLIC seabattle::base PRIVATE Threads::Threads)
  return()
endif()

list(APPEND engine_needs files standard_stream wide)
list(APPEND programs_need command_line exit job pipe)
list(TRANSFORM engine_needs REPLACE ".+" "windows/\\0.cpp")
list(TRANSFORM programs_need REPLACE ".+" "windows/\\0.cpp")
list(APPEND programs_need ip_address.cpp)

# The manifest makes UTF-8 the encoding of arguments and paths, and allows long paths.
set(manifest ${CMAKE_CURRENT_BINARY_DIR}/manifest.o)
add_custom_command(OUTPUT ${manifest} DEPENDS windows/program.rc windows/program.manifest
  COMMAND ${CMAKE_RC_COMPILER} program.rc ${manifest}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/windows)
add_custom_target(manifest DEPENDS ${manifest})

seabattle_library(platform
  SOURCES ${engine_needs} ${programs_need}
  PUBLIC seabattle::base
  PRIVATE Threads::Threads crypt32 iphlpapi ntdll ole32 shell32 ws2_32)
add_dependencies(seabattle_platform manifest)
target_compile_definitions(seabattle_platform PRIVATE WIN32_LEAN_AND_MEAN)
# Every program gets the manifest, and as much stack as on Linux.
target_link_options(seabattle_platform INTERFACE ${manifest} LINKER:--stack,8388608)
# A unit apart, so that the bot, which starts for each game, loads none of the DLLs that these use.
set_source_files_properties(${programs_need} PROPERTIES UNITY_GROUP UnifiedSource_programs)
