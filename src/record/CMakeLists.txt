# Fully optimised, since reading records is most of the time of a large report.
seabattle_library(record
  SOURCES audit.cpp record.cpp record_file.cpp record_reader.cpp read_json.cpp write_json.cpp
  PUBLIC seabattle::platform seabattle::rules
  PRIVATE simdjson::simdjson)
