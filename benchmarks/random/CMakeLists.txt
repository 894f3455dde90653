find_path(MPDEC_INCLUDE_DIR mpdecimal.h REQUIRED)
find_library(MPDEC_LIBRARY libmpdec.so.4 REQUIRED)

decadic_benchmark(random ${MPDEC_LIBRARY})
target_sources(bench_random PRIVATE decadic.cpp libmpdec.cpp)
target_include_directories(bench_random SYSTEM PRIVATE ${MPDEC_INCLUDE_DIR})
target_compile_options(bench_random PRIVATE -fno-plt)
