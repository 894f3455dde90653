# One adapter for each library that is present; `decadic subjects` says how to get the others.
set(adapter_dir ${PROJECT_BINARY_DIR}/${DECADIC_ADAPTER_DIR})
add_custom_target(adapters ALL)

add_library(adapter_kit INTERFACE)
target_include_directories(adapter_kit INTERFACE kit ${PROJECT_SOURCE_DIR}/src)
set(kit_model case.hpp enum_set.hpp fields.hpp names.hpp operation.hpp scope.hpp)
list(TRANSFORM kit_model PREPEND ${PROJECT_SOURCE_DIR}/src/audit/model/)
install(DIRECTORY kit/decadic TYPE INCLUDE COMPONENT audit)
install(FILES ${kit_model} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/decadic/audit/model
        COMPONENT audit)

# compiled_adapter(NAME [LIBRARY...]): NAME/adapter.cpp as the program decadic-adapter-NAME.
function(compiled_adapter name)
  add_executable(adapter_${name} ${name}/adapter.cpp)
  target_link_libraries(adapter_${name} PRIVATE adapter_kit ${ARGN})
  set_target_properties(adapter_${name} PROPERTIES
                        OUTPUT_NAME decadic-adapter-${name} RUNTIME_OUTPUT_DIRECTORY ${adapter_dir}
                        BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN)
  install(TARGETS adapter_${name} DESTINATION ${DECADIC_ADAPTER_DIR} COMPONENT audit)
  add_dependencies(adapters adapter_${name})
endfunction()

# adapter_file(SOURCE NAME): a file that lies with the adapters, built or installed.
function(adapter_file source name)
  configure_file(${source} ${adapter_dir}/${name} COPYONLY)
  cmake_path(GET name PARENT_PATH folder)
  install(FILES ${adapter_dir}/${name} DESTINATION ${DECADIC_ADAPTER_DIR}/${folder} COMPONENT audit)
endfunction()

add_library(engine_binding STATIC decadic/binding.cpp)
target_include_directories(engine_binding INTERFACE ${PROJECT_SOURCE_DIR})
target_link_libraries(engine_binding PRIVATE adapter_kit decadic::decadic)
compiled_adapter(decadic engine_binding decadic::decadic)
compiled_adapter(oracle audit_oracle)

find_path(MPDEC_INCLUDE_DIR mpdecimal.h)
find_library(MPDEC_LIBRARY libmpdec.so.4)
if(MPDEC_INCLUDE_DIR AND MPDEC_LIBRARY)
  compiled_adapter(libmpdec ${MPDEC_LIBRARY})
  target_include_directories(adapter_libmpdec SYSTEM PRIVATE ${MPDEC_INCLUDE_DIR})
  # conda-forge has no static build. Calling past the linkage table is the nearest thing.
  target_compile_options(adapter_libmpdec PRIVATE -fno-plt)
  adapter_file(${MPDEC_LIBRARY} libmpdec.so.4)
  # The package has its notice only at the head of the header.
  file(READ ${MPDEC_INCLUDE_DIR}/mpdecimal.h header)
  string(REGEX MATCH "^/\\*[^#]*\\*/" notice "${header}")
  file(CONFIGURE OUTPUT libmpdec-notice CONTENT "@notice@\n" @ONLY)
  decadic_notice(libmpdec ${CMAKE_CURRENT_BINARY_DIR}/libmpdec-notice)
endif()

find_package(PkgConfig REQUIRED)
pkg_check_modules(decnumber QUIET IMPORTED_TARGET libdecnumber)
if(decnumber_FOUND)
  compiled_adapter(decnumber PkgConfig::decnumber)
  decadic_notice(decnumber /usr/share/doc/libdfp-dev/copyright)
endif()

# The 000 build passes values, the rounding mode and the flags as arguments.
find_library(INTEL_BID_LIBRARY bidgcc000)
if(INTEL_BID_LIBRARY)
  compiled_adapter(intel ${INTEL_BID_LIBRARY})
  # The library does not state its version; its package does.
  execute_process(COMMAND dpkg-query --showformat=\${source:Upstream-Version} --show
                          libintelrdfpmath-dev OUTPUT_VARIABLE intel_version ERROR_QUIET)
  target_compile_definitions(adapter_intel PRIVATE LIBRARY_VERSION="${intel_version}")
  decadic_notice(intel /usr/share/doc/libintelrdfpmath-dev/copyright)
endif()

find_path(BOOST_DECIMAL_INCLUDE_DIR boost/decimal.hpp)
if(BOOST_DECIMAL_INCLUDE_DIR)
  compiled_adapter(boost)
  target_compile_options(adapter_boost PRIVATE -Wno-psabi)
  target_include_directories(adapter_boost SYSTEM PRIVATE ${BOOST_DECIMAL_INCLUDE_DIR})
endif()

adapter_file(python/adapter.py python/adapter.py)

find_package(Java 17 QUIET COMPONENTS Development)
if(Java_FOUND)
  include(UseJava)
  # Plain string concatenation saves the virtual machine tens of milliseconds at each start.
  set(CMAKE_JAVA_COMPILE_FLAGS -Xlint:all -XDstringConcat=inline)
  add_jar(adapter_java java/Adapter.java ENTRY_POINT Adapter OUTPUT_NAME adapter
          OUTPUT_DIR ${adapter_dir}/java)
  install_jar(adapter_java DESTINATION ${DECADIC_ADAPTER_DIR}/java COMPONENT audit)
  add_dependencies(adapters adapter_java)
endif()

find_path(DECIMALJS_DIR decimal.mjs PATH_SUFFIXES node_modules/decimal.js)
if(DECIMALJS_DIR)
  adapter_file(decimaljs/adapter.js decimaljs/adapter.js)
  foreach(file decimal.js package.json LICENCE.md)
    adapter_file(${DECIMALJS_DIR}/${file} decimaljs/node_modules/decimal.js/${file})
  endforeach()
endif()

add_subdirectory(go)
add_subdirectory(rust)
add_subdirectory(sql)
