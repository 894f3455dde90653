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

decadic_test(core decadic)

if(DECADIC_BUILD_AUDIT)
  decadic_test(elementary decadic audit_oracle)
endif()

# test_natural itself runs on the processor's best target; these are the ones below it.
find_package(PkgConfig REQUIRED)
pkg_check_modules(gmpxx REQUIRED IMPORTED_TARGET gmpxx)
decadic_test(natural decadic PkgConfig::gmpxx)
target_include_directories(test_natural PRIVATE ${PROJECT_SOURCE_DIR}/src)
foreach(target scalar avx2)
  add_test(NAME test_natural_${target} COMMAND test_natural)
  set_tests_properties(test_natural_${target} PROPERTIES ENVIRONMENT DECADIC_ISA=${target})
endforeach()
