pkg_check_modules(peer_mpfr REQUIRED IMPORTED_TARGET mpfr)
decadic_benchmark(functions PkgConfig::peer_mpfr)
target_include_directories(bench_functions PRIVATE ${PROJECT_SOURCE_DIR}/src)
