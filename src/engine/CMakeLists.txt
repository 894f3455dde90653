# Highway's headers work alone; linking its library would add milliseconds to every process start.
find_path(DECADIC_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(decadic STATIC ${sources})
add_library(decadic::decadic ALIAS decadic)
set_target_properties(decadic PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
target_compile_features(decadic PUBLIC cxx_std_20)
target_include_directories(decadic
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
  PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(decadic SYSTEM PRIVATE ${DECADIC_HIGHWAY_INCLUDE_DIR})
target_compile_definitions(decadic PRIVATE DECADIC_VERSION="${PROJECT_VERSION}")
# Merging word stores into vector ones defeats store forwarding; the kernels bring their own vectors.
target_compile_options(decadic PRIVATE -fno-tree-slp-vectorize -fno-semantic-interposition
                                       -fno-math-errno)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  # The same for copies of 128-bit integers, in the sources that use no floating point.
  list(FILTER sources INCLUDE REGEX "core/(add|compare|divide|exponent|finalize|multiply|places|quantize|remainder)")
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -mgeneral-regs-only)
endif()
# A C program that links the static library needs the C++ runtime too.
target_link_libraries(decadic INTERFACE "$<$<LINK_LANGUAGE:C>:stdc++;m>")

# The same objects as a shared library that exports the C interface alone.
add_library(decadic_c SHARED $<TARGET_OBJECTS:decadic>)
add_library(decadic::c ALIAS decadic_c)
set_target_properties(decadic_c PROPERTIES EXPORT_NAME c LINKER_LANGUAGE CXX
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_include_directories(decadic_c
  INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
target_link_options(decadic_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/c/exports.map)
# The transform and the roots rely on each floating-point operation being rounded as written.
target_compile_options(decadic PRIVATE -fno-fast-math -ffp-contract=off)
