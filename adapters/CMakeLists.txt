# One adapter for each library that is present; `decadic subjects` says how to get the others.
set(adapter_dir ${PROJECT_BINARY_DIR}/${DECADIC_ADAPTER_DIR})
add_custom_target(adapters ALL)

add_library(adapter_kit INTERFACE)
target_include_directories(adapter_kit INTERFACE kit ${PROJECT_SOURCE_DIR}/src)
set(kit_model case.hpp enum_set.hpp fields.hpp names.hpp operation.hpp)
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
  install(FILES ${adapter_dir}/${name} DESTINATION ${DECADIC_ADAPTER_DIR} COMPONENT audit)
endfunction()

find_path(MPDEC_INCLUDE_DIR mpdecimal.h)
find_library(MPDEC_LIBRARY libmpdec.so.4)
if(MPDEC_INCLUDE_DIR AND MPDEC_LIBRARY)
  compiled_adapter(libmpdec ${MPDEC_LIBRARY})
  target_include_directories(adapter_libmpdec SYSTEM PRIVATE ${MPDEC_INCLUDE_DIR})
  adapter_file(${MPDEC_LIBRARY} libmpdec.so.4)
endif()
