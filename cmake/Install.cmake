# The engine's files, for find_package and pkg-config. They go under `lib` on every system, and the
# installed tree can be moved.
include(CMakePackageConfigHelpers)

install(TARGETS decadic decadic_c EXPORT decadic DESTINATION lib COMPONENT engine)
install(DIRECTORY include/decadic DESTINATION include COMPONENT engine)
install(FILES LICENSE DESTINATION share/doc/decadic COMPONENT engine)

install(EXPORT decadic NAMESPACE decadic:: FILE decadic-config.cmake
        DESTINATION lib/cmake/decadic COMPONENT engine)
write_basic_package_version_file(decadic-config-version.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/decadic-config-version.cmake
        DESTINATION lib/cmake/decadic COMPONENT engine)

function(install_pkg_config name libraries)
  configure_file(cmake/decadic.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION lib/pkgconfig COMPONENT engine)
endfunction()

install_pkg_config(decadic "-ldecadic -lstdc++ -lm")
install_pkg_config(decadic-c -ldecadic_c)
