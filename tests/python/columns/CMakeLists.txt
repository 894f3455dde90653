# decadic.columns, beside the engines that scripts/setup installs. spark.py is for scripts/test-python.
file(GLOB scripts CONFIGURE_DEPENDS *_test.py)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME python_columns_${name} COMMAND Python3::Interpreter -B ${script})
  set_tests_properties(python_columns_${name} PROPERTIES ENVIRONMENT
    PYTHONPATH=${PROJECT_BINARY_DIR}/${DECADIC_ADAPTER_DIR}/python:${PROJECT_SOURCE_DIR}/build/peers/sql)
endforeach()
