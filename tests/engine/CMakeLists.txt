find_package(PkgConfig REQUIRED)
pkg_check_modules(gmp REQUIRED IMPORTED_TARGET gmpxx)

# on_every_target(FOLDER): also runs that test with each narrower vector target forced.
function(on_every_target folder)
  foreach(target avx2 scalar)
    add_test(NAME test_${folder}_${target} COMMAND test_${folder})
    set_tests_properties(test_${folder}_${target} PROPERTIES ENVIRONMENT DECADIC_ISA=${target})
  endforeach()
endfunction()

decadic_test(word decadic PkgConfig::gmp)
decadic_test(kernel decadic)
on_every_target(kernel)
decadic_test(natural decadic PkgConfig::gmp)
on_every_target(natural)

decadic_test(core decadic)
decadic_test(scaled_bytes decadic PkgConfig::gmp)

find_package(fmt REQUIRED)
foreach(folder api convert subset)
  decadic_test(${folder} decadic::decadic fmt::fmt)
endforeach()

pkg_check_modules(test_mpfr REQUIRED IMPORTED_TARGET mpfr)
decadic_test(elementary decadic fmt::fmt PkgConfig::test_mpfr)
decadic_test(fractions decadic fmt::fmt PkgConfig::gmp)
if(TARGET audit_oracle)
  decadic_test(elementary_oracle decadic audit_oracle)
  decadic_test(columns decadic audit_oracle)
  on_every_target(columns)
  add_executable(column_digest columns/digest.cpp)
  target_compile_options(column_digest PRIVATE -O0)
  target_include_directories(column_digest PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(column_digest PRIVATE decadic)
  decadic_test(sweep decadic audit_oracle)
  target_compile_options(test_sweep PRIVATE $<$<BOOL:${DECADIC_BUILD_AUDIT}>:-O1>)
endif()

function(c_test name source)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  target_compile_options(${name} PRIVATE -pedantic)
  target_link_libraries(${name} PRIVATE decadic::decadic)
  add_test(NAME ${name} COMMAND ${name})
endfunction()

c_test(test_c c/interface_test.c)
c_test(test_c_columns c/columns_test.c)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME c_binding COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/c/binding_test.py)
set_tests_properties(c_binding PROPERTIES
                     ENVIRONMENT DECADIC_SHARED_LIBRARY=$<TARGET_FILE:decadic_c>)

# Tests beside other libraries would only slow a checking build.
if(DECADIC_BUILD_AUDIT)
  find_package(Eigen3 REQUIRED)
  find_package(nlohmann_json REQUIRED)
  decadic_test(generic decadic Eigen3::Eigen nlohmann_json::nlohmann_json)
  if(BOOST_DECIMAL_INCLUDE_DIR)
    target_include_directories(test_generic SYSTEM PRIVATE ${BOOST_DECIMAL_INCLUDE_DIR})
  endif()

  find_package(PostgreSQL REQUIRED)
  add_executable(test_postgres postgres/server_test.cpp)
  target_compile_options(test_postgres PRIVATE -O0)
  target_include_directories(test_postgres PRIVATE .. ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(test_postgres PRIVATE GTest::gmock_main decadic PostgreSQL::PostgreSQL)
  add_test(NAME test_postgres COMMAND Python3::Interpreter -B
           ${CMAKE_CURRENT_SOURCE_DIR}/postgres/with_server.py $<TARGET_FILE:test_postgres>)
endif()
