seabattle_optimise(1)

seabattle_library(record
  SOURCES audit.cpp record.cpp record_file.cpp read_json.cpp write_json.cpp
  PUBLIC seabattle::platform seabattle::rules
  PRIVATE simdjson::simdjson)
