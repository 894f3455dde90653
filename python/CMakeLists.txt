# The Python package. pip builds it alone; otherwise it is laid out beside the audit's Python
# adapter, where the tests find it too.

set(Python3_FIND_UNVERSIONED_NAMES FIRST)
if(SKBUILD)
  find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
else()
  find_package(Python3 3.11 COMPONENTS Interpreter Development.Module)
endif()
if(NOT Python3_FOUND)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
Python3_add_library(decadic_python MODULE WITH_SOABI ${sources})
target_link_libraries(decadic_python PRIVATE decadic::decadic)
target_include_directories(decadic_python PRIVATE ${PROJECT_SOURCE_DIR}/src)
# The columns stay out of the unit below, so that they do not spend its budget for inlining.
file(GLOB column_sources src/column*.cpp)
set_source_files_properties(${column_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# As one unit, the module reads Python's headers once, and its paths inline across files.
set_target_properties(decadic_python PROPERTIES OUTPUT_NAME _core UNITY_BUILD ON
                      UNITY_BUILD_BATCH_SIZE 0 CXX_VISIBILITY_PRESET hidden)
# Wide loads of a value that was just stored in words would stall; see the engine's options.
target_compile_options(decadic_python PRIVATE -fno-plt -fno-tree-slp-vectorize)
target_link_options(decadic_python PRIVATE LINKER:--exclude-libs,ALL)

if(SKBUILD)
  install(TARGETS decadic_python DESTINATION decadic)
  # The module holds code from Highway's headers.
  find_file(highway_notice NAMES LICENSE copyright NO_DEFAULT_PATH PATHS
            ${DECADIC_HIGHWAY_INCLUDE_DIR} /usr/share/doc/libhwy-dev /usr/share/licenses/highway)
  if(highway_notice)
    install(FILES ${highway_notice} DESTINATION ${SKBUILD_METADATA_DIR}/licenses RENAME highway.txt)
  endif()
  return()
endif()

set(package ${DECADIC_ADAPTER_DIR}/python/decadic)
set_target_properties(decadic_python PROPERTIES
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${package})
file(GLOB glue CONFIGURE_DEPENDS decadic/*.py decadic/*.pyi)
foreach(file ${glue})
  cmake_path(GET file FILENAME name)
  configure_file(${file} ${PROJECT_BINARY_DIR}/${package}/${name} COPYONLY)
endforeach()
if(DECADIC_BUILD_AUDIT)
  install(FILES ${glue} DESTINATION ${package} COMPONENT audit)
  install(TARGETS decadic_python DESTINATION ${package} COMPONENT audit)
endif()
