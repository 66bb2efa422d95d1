seabattle_library(base SOURCES line_reader.cpp random.cpp text.cpp)
