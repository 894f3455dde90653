# fetch_content_test.py compiles the engine again, so scripts/test-portability runs it.
find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME packaging COMMAND Python3::Interpreter -B -m unittest installed_test
         WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(packaging PROPERTIES ENVIRONMENT DECADIC_BUILD=${PROJECT_BINARY_DIR})
