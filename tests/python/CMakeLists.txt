# The package on the Python that was found. scripts/test-python has the other versions and wheels.
find_package(Python3 REQUIRED COMPONENTS Interpreter)

file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME python_${name} COMMAND Python3::Interpreter -B ${script})
  set_tests_properties(python_${name} PROPERTIES
                       ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/${DECADIC_ADAPTER_DIR}/python)
endforeach()

if(DECADIC_BUILD_AUDIT)
  add_subdirectory(columns)
endif()
