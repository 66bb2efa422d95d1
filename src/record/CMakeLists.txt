seabattle_library(record
  SOURCES audit.cpp record.cpp record_file.cpp record_json.cpp
  PUBLIC seabattle::rules
  PRIVATE nlohmann_json::nlohmann_json)
