find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
# The linker keeps the first copy of a template that it meets, such as std::string's members. So
# the hot libraries' optimised objects come before this folder's, which are not optimised.
add_executable(decadic_command $<TARGET_OBJECTS:audit_model> $<TARGET_OBJECTS:audit_subject>
               $<TARGET_OBJECTS:audit_oracle> $<TARGET_OBJECTS:audit_bench> ${sources})
set_target_properties(decadic_command PROPERTIES
                      OUTPUT_NAME decadic RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
target_compile_definitions(decadic_command PRIVATE DECADIC_VERSION="${PROJECT_VERSION}"
                           DECADIC_ADAPTER_DIR="${DECADIC_ADAPTER_DIR}")
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" flags)
string(REGEX REPLACE "[\"\\#;]" "" flags "${flags}")
set_source_files_properties(recorder.cpp PROPERTIES COMPILE_DEFINITIONS "DECADIC_FLAGS=\"${flags}\"")
# Nothing here is hot, and optimising the argument parser would double the build time.
target_compile_options(decadic_command PRIVATE -O0)
target_link_libraries(decadic_command PRIVATE CLI11::CLI11 audit_oracle
                      audit_dectest audit_check audit_eval audit_campaign audit_report)
install(TARGETS decadic_command COMPONENT audit)
add_dependencies(decadic_command adapter_decadic adapter_oracle)
