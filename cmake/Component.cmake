# What every target of the project shares. Nothing here reaches a project that links to ours.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
add_compile_options(-Wall -Wextra -Wshadow)

# The build tree has the shape of the installed one, so the command finds its adapters one way.
set(DECADIC_ADAPTER_DIR libexec/decadic)

# decadic_component(FOLDER [LIBRARY...]): the sources of FOLDER as the library audit_FOLDER.
function(decadic_component folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_library(audit_${folder} STATIC ${sources})
  target_include_directories(audit_${folder} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(audit_${folder} PUBLIC ${ARGN})
endfunction()

# decadic_notice(NAME FILE): installs the licence notice of a library whose code the audit ships.
function(decadic_notice name file)
  file(REAL_PATH ${file} file)
  install(FILES ${file} DESTINATION share/doc/decadic/notices RENAME ${name}.txt
          COMPONENT audit OPTIONAL)
endfunction()
