seabattle_optimise(1)

seabattle_library(bot_loop
  SOURCES bot_loop.cpp
  PUBLIC seabattle::engine seabattle::platform seabattle::protocol)

# The bot is compiled once and linked twice. Debian has no static fmt, so it must do without.
add_library(seabattle_bot OBJECT main.cpp)
target_link_libraries(seabattle_bot PUBLIC seabattle::bot_loop seabattle::command_line)
seabattle_configure(seabattle_bot)
seabattle_program(seabattle-bot LINK seabattle_bot)

seabattle_program(static-bot LINK seabattle_bot)
target_link_options(static-bot PRIVATE -static -s)
set_target_properties(static-bot PROPERTIES
  EXCLUDE_FROM_ALL ON OUTPUT_NAME seabattle-bot RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/static)
