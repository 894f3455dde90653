cmake_minimum_required(VERSION 3.25)
project(decadic VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "General Decimal Arithmetic at any precision")

option(DECADIC_BUILD_AUDIT "Build the decadic command and its adapters" ${PROJECT_IS_TOP_LEVEL})
option(DECADIC_BUILD_TESTS "Build the tests" OFF)
option(DECADIC_BUILD_BENCHMARKS "Build the programs under benchmarks/" OFF)

include(GNUInstallDirs)
include(cmake/Component.cmake)

add_subdirectory(src/engine)
if(DECADIC_BUILD_AUDIT)
  add_subdirectory(src/audit)
  add_subdirectory(adapters)
  add_subdirectory(src/cli)
endif()
if(DECADIC_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
