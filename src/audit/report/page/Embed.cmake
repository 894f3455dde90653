# Compiles the page's assets into audit_report, so that the installed command needs no other file.

find_file(DECADIC_CHART_JS chart.min.js PATHS /usr/share/javascript/chart.js REQUIRED)
find_path(DECADIC_MUSTACHE_DIR kainjow/mustache.hpp REQUIRED)
target_include_directories(audit_report SYSTEM PRIVATE ${DECADIC_MUSTACHE_DIR})

# Appends to `definitions` the constant NAME, which holds the given files one after another.
function(embed_asset name)
  string(APPEND definitions "const std::string_view ${name} = R\"asset(")
  foreach(path IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH path BASE_DIRECTORY ${CMAKE_CURRENT_LIST_DIR})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} text)
    string(APPEND definitions "${text}")
  endforeach()
  set(definitions "${definitions})asset\";\n" PARENT_SCOPE)
endfunction()

embed_asset(page page.html)
embed_asset(table table.html)
embed_asset(fault fault.html)
embed_asset(style style.css)
embed_asset(script common.js grids.js curves.js explorer.js)
embed_asset(chart_library ${DECADIC_CHART_JS})

file(CONFIGURE OUTPUT report_assets.cpp @ONLY CONTENT [[
#include "audit/report/page/assets.hpp"
namespace decadic::audit::report::assets {
@definitions@}
]])
target_sources(audit_report PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/report_assets.cpp)
