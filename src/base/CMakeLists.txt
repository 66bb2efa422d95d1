seabattle_optimise(1)

seabattle_library(base
  SOURCES json.cpp line_reader.cpp percent.cpp phrase.cpp random.cpp text.cpp transcode.cpp
  # JSON is only headers, so users of the installed library need not have it.
  PUBLIC $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>
  PRIVATE Iconv::Iconv)
