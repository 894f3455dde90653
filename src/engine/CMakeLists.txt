# Highway's headers work alone; linking its library would add milliseconds to every process start.
find_path(DECADIC_HIGHWAY_INCLUDE_DIR hwy/highway.h)
if(NOT DECADIC_HIGHWAY_INCLUDE_DIR)
  message(FATAL_ERROR "decadic needs the headers of Highway: install libhwy-dev (Debian), "
                      "highway-devel (Fedora) or libhwy (conda-forge).")
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(decadic STATIC ${sources})
add_library(decadic::decadic ALIAS decadic)
set_target_properties(decadic PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_features(decadic PUBLIC cxx_std_20)
target_include_directories(decadic
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
  PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_include_directories(decadic SYSTEM PRIVATE ${DECADIC_HIGHWAY_INCLUDE_DIR})
target_compile_definitions(decadic PRIVATE DECADIC_VERSION="${PROJECT_VERSION}")
# A C program that links the static library needs the C++ runtime too.
target_link_libraries(decadic INTERFACE "$<$<LINK_LANGUAGE:C>:stdc++;m>")

# The transform and the roots rely on each floating-point operation being rounded as written.
target_compile_options(decadic PRIVATE -fno-fast-math -ffp-contract=off -fno-math-errno)
# Merging word stores into vector ones defeats store forwarding; the kernels bring their own vectors.
target_compile_options(decadic PRIVATE -fno-tree-slp-vectorize -fno-semantic-interposition)

# Separate objects let a program link only what it uses. Checking builds compile a folder at a time,
# but not the kernels, which include themselves.
option(DECADIC_ENGINE_BY_FOLDER "Compile each folder of the engine as one unit" OFF)
set_target_properties(decadic PROPERTIES UNITY_BUILD ${DECADIC_ENGINE_BY_FOLDER} UNITY_BUILD_MODE GROUP)
foreach(folder natural core elementary convert)
  file(GLOB group ${folder}/*.cpp)
  set_source_files_properties(${group} PROPERTIES UNITY_GROUP ${folder})
endforeach()

# GCC also copies 128-bit integers through vector registers, unless it is denied them. Without them
# it may also reach thread-local storage by descriptors, which save its registers; glibc before 2.39
# does not save the vector ones there.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64
   AND NOT DECADIC_ENGINE_BY_FOLDER)
  file(GLOB integer_sources core/*.cpp natural/*.cpp)
  list(FILTER integer_sources EXCLUDE REGEX "/(sqrt|recurrence|spectrum)[.]cpp$")
  set_source_files_properties(${integer_sources} PROPERTIES
                              COMPILE_OPTIONS "-mgeneral-regs-only;-mtls-dialect=gnu2")
endif()

# Clang's `flatten` inlines one level only, and a tier would then pass its terms through memory.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND NOT DECADIC_ENGINE_BY_FOLDER)
  file(GLOB flattened_sources core/*.cpp natural/*.cpp convert/parse.cpp convert/print.cpp)
  set_source_files_properties(${flattened_sources} PROPERTIES
                              COMPILE_OPTIONS "-mllvm;-inline-threshold=2000")
endif()

# The same objects as a shared library that exports the C interface alone.
add_library(decadic_c SHARED $<TARGET_OBJECTS:decadic>)
add_library(decadic::c ALIAS decadic_c)
set_target_properties(decadic_c PROPERTIES EXPORT_NAME c LINKER_LANGUAGE CXX
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_include_directories(decadic_c
  INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
target_link_options(decadic_c PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/c/exports.map)
