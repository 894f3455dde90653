decadic_benchmark(nines)
target_include_directories(bench_nines PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
