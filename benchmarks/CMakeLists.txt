find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)

# decadic_benchmark(NAME [LIBRARY...]): the current folder's main.cpp as the program bench_NAME.
function(decadic_benchmark name)
  add_executable(bench_${name} main.cpp)
  target_include_directories(bench_${name} PRIVATE ${PROJECT_SOURCE_DIR}/benchmarks)
  target_link_libraries(bench_${name} PRIVATE decadic::decadic fmt::fmt CLI11::CLI11 ${ARGN})
endfunction()

add_subdirectory(amounts)
add_subdirectory(functions)
add_subdirectory(gmp)
add_subdirectory(nines)
add_subdirectory(programs)
add_subdirectory(random)
add_subdirectory(sweep)
add_subdirectory(thresholds)
