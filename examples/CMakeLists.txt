# A project of its own, on an installed decadic:
#   cmake -S examples -B build/examples -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build/examples
cmake_minimum_required(VERSION 3.25)
project(decadic_examples LANGUAGES C CXX)

find_package(decadic REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

function(example source)
  cmake_path(GET source STEM name)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE decadic::decadic ${ARGN})
endfunction()

example(invoice.cpp fmt::fmt)
example(loan.cpp fmt::fmt)
example(pi.cpp)
example(json.cpp nlohmann_json::nlohmann_json)
example(till.c)

# Debian has these two in libpq-dev and libcsv-dev.
find_package(PostgreSQL)
find_library(CSV_LIBRARY csv)
if(PostgreSQL_FOUND AND CSV_LIBRARY)
  example(statement.cpp PostgreSQL::PostgreSQL ${CSV_LIBRARY})
endif()
