# A checking build instruments the engine alone. It takes the oracle and the generators, compiled
# and quick, from the release build in DECADIC_BORROW_AUDIT, whose command judges `checked_adapter`.
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(borrowed REQUIRED IMPORTED_TARGET gmpxx mpfr nettle)

set(below fmt::fmt PkgConfig::borrowed)
foreach(folder model oracle generate)
  add_library(audit_${folder} STATIC IMPORTED)
  set_target_properties(audit_${folder} PROPERTIES
                        IMPORTED_LOCATION ${DECADIC_BORROW_AUDIT}/src/audit/libaudit_${folder}.a)
  target_link_libraries(audit_${folder} INTERFACE ${below})
  set(below audit_${folder})
endforeach()

set(adapters ${PROJECT_SOURCE_DIR}/adapters)
add_executable(checked_adapter ${adapters}/decadic/adapter.cpp ${adapters}/decadic/binding.cpp)
target_include_directories(checked_adapter PRIVATE ${adapters}/kit ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(checked_adapter PRIVATE decadic::decadic)
