# Runs while installing. Installs a systemd unit or a desktop entry, with the installed program's
# full path in its Exec line: neither can count on the prefix being in PATH.
function(seabattle_install_with_program_path file destination bindir scratch)
  get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
  cmake_path(ABSOLUTE_PATH bindir BASE_DIRECTORY "${prefix}")
  cmake_path(ABSOLUTE_PATH destination BASE_DIRECTORY "${prefix}")

  file(READ "${file}" text)
  if(NOT text MATCHES "\n(Exec|ExecStart)=[^ \n]*(seabattle[a-z-]*)")
    message(FATAL_ERROR "${file} starts no program of Sea Battle")
  endif()
  set(old "${CMAKE_MATCH_0}")
  set(key "${CMAKE_MATCH_1}")
  # Both formats double a percent sign, and take a path in double quotes.
  string(REPLACE "%" "%%" program "${bindir}/${CMAKE_MATCH_2}")
  if(program MATCHES "[^A-Za-z0-9/._-]")
    set(program "\"${program}\"")
  endif()
  string(REPLACE "${old}" "\n${key}=${program}" text "${text}")

  # Several installs may run at once, and root's must leave nothing in the user's build.
  cmake_path(GET file FILENAME name)
  string(MD5 unique "$ENV{DESTDIR}${prefix}")
  file(WRITE "${scratch}/${unique}/${name}" "${text}")
  file(INSTALL "${scratch}/${unique}/${name}" DESTINATION "${destination}")
  file(REMOVE_RECURSE "${scratch}/${unique}")
  set(CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_MANIFEST_FILES}" PARENT_SCOPE)
endfunction()
