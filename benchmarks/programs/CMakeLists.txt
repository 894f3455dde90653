find_path(MPDEC_INCLUDE_DIR mpdecimal.h REQUIRED)
find_library(MPDEC_LIBRARY libmpdec.so.4 REQUIRED)
find_library(INTEL_BID_LIBRARY bidgcc000 REQUIRED)

include_directories(${PROJECT_SOURCE_DIR}/src)
include_directories(SYSTEM ${MPDEC_INCLUDE_DIR})
link_libraries(fmt::fmt ${MPDEC_LIBRARY})

# The C version goes through the shared library, as libmpdec's does.
add_executable(bench_programs main.cpp operators.cpp c_interface.cpp libmpdec.cpp)
target_link_libraries(bench_programs PRIVATE decadic::c decadic::decadic CLI11::CLI11)

add_executable(bench_conversions conversions.cpp)
target_link_libraries(bench_conversions PRIVATE decadic::decadic ${INTEL_BID_LIBRARY})
