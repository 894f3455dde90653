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

if(DECADIC_BUILD_AUDIT)
  decadic_test(elementary decadic audit_oracle)
endif()
