# CPack runs this on the staged files, to follow Debian's customs.

file(GLOB components LIST_DIRECTORIES true "${CPACK_TEMPORARY_DIRECTORY}/*")
foreach(component IN LISTS components)
  set(share "${component}/usr/share")
  file(GLOB pages "${share}/man/man1/*.1")
  if(pages)
    execute_process(COMMAND gzip -9n ${pages} COMMAND_ERROR_IS_FATAL ANY)
  endif()
  # Debian's zsh reads site-functions only under /usr/local.
  if(EXISTS "${share}/zsh/site-functions")
    file(RENAME "${share}/zsh/site-functions" "${share}/zsh/vendor-completions")
  endif()
  # The packager's umask must not reach the user's /usr.
  execute_process(COMMAND chmod -R u=rwX,go=rX "${component}" COMMAND_ERROR_IS_FATAL ANY)
endforeach()
