seabattle_program(starter-bot SOURCES starter_bot.cpp)
set_target_properties(starter-bot PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
