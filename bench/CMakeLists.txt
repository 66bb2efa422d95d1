find_package(benchmark REQUIRED)

seabattle_program(bench-solver SOURCES solver.cpp LINK seabattle::engine benchmark::benchmark_main)

seabattle_program(bench-referee SOURCES referee.cpp LINK seabattle::arena)
seabattle_program(bench-records SOURCES records.cpp LINK seabattle::engine seabattle::record)
seabattle_program(bench-server
  SOURCES server/history.cpp server/main.cpp server/server_process.cpp server/wave.cpp
  LINK seabattle::arena seabattle::command_line seabattle::engine seabattle::server
    fmt::fmt)
target_compile_options(bench-server PRIVATE -O2)
add_dependencies(bench-server seabattle)
