# `cpack` in the build folder makes one Debian package of all that was built.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The decadic project" CACHE STRING "The package's maintainer")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "A decimal arithmetic library for C++ and C.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(DECADIC_BUILD_AUDIT)
  string(APPEND CPACK_DEBIAN_PACKAGE_DESCRIPTION
         "\nThe decadic command audits the correctness and speed of any such library.")
  # These are compiled into the command.
  foreach(package libcli11-dev libhwy-dev libjs-chart.js libkainjow-mustache-dev nlohmann-json3-dev)
    decadic_notice(${package} /usr/share/doc/${package}/copyright)
  endforeach()
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libpython3.11-testsuite)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "default-jre-headless, nodejs, python3")
endif()
include(CPack)
