# The report's page in a browser, and the generator of docs/speed.md: each *_test.js here is one test.

file(GLOB scripts CONFIGURE_DEPENDS *_test.js)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME report_${name} COMMAND node ${script})
  set_tests_properties(report_${name} PROPERTIES ENVIRONMENT
    "DECADIC_BUILD=${PROJECT_BINARY_DIR};NODE_PATH=${PROJECT_SOURCE_DIR}/build/peers/npm/node_modules")
endforeach()
