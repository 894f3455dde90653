find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(peer_mpfr REQUIRED IMPORTED_TARGET mpfr)

add_executable(bench_functions main.cpp)
target_include_directories(bench_functions PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(bench_functions PRIVATE decadic::decadic fmt::fmt CLI11::CLI11
                      PkgConfig::peer_mpfr)
