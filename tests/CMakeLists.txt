find_package(GTest REQUIRED)

# decadic_test(FOLDER [LIBRARY...]): the *_test.cpp files under FOLDER as one program and one test.
function(decadic_test folder)
  string(REPLACE / _ name test_${folder})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
  add_executable(${name} ${sources})
  target_compile_options(${name} PRIVATE -O0)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PRIVATE GTest::gmock_main ${ARGN})
  add_test(NAME ${name} COMMAND ${name})
endfunction()

add_subdirectory(engine)
if(DECADIC_BUILD_AUDIT)
  add_subdirectory(audit)
  add_subdirectory(cli)
endif()
