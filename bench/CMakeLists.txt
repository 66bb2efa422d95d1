find_package(benchmark REQUIRED)

seabattle_program(bench-solver SOURCES solver.cpp LINK seabattle::engine benchmark::benchmark_main)
