# Compiles the page's assets into audit_report, so that the installed command needs no other file.

find_file(DECADIC_CHART_JS chart.min.js PATHS /usr/share/javascript/chart.js REQUIRED)
find_path(DECADIC_MUSTACHE_DIR kainjow/mustache.hpp REQUIRED)
target_include_directories(audit_report SYSTEM PRIVATE ${DECADIC_MUSTACHE_DIR})

# Sets the variable NAME to a C++ literal of the given files, one after another.
function(embed_asset name)
  set(literal "R\"asset(")
  foreach(path IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH path BASE_DIRECTORY ${CMAKE_CURRENT_LIST_DIR})
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
    file(READ ${path} text)
    string(APPEND literal "${text}")
  endforeach()
  set(${name} "${literal})asset\"" PARENT_SCOPE)
endfunction()

embed_asset(page page.html)
embed_asset(style style.css)
embed_asset(script results.js elements.js choices.js grid.js cell.js fastest.js compare.js curves.js
            scaling.js faults.js views.js)
embed_asset(chart_library ${DECADIC_CHART_JS})
foreach(name IN ITEMS coverage example faults marks method piece speed table verdicts)
  embed_asset(partial ${name}.html)
  string(APPEND partials "{\"${name}_html\", ${partial}},\n")
endforeach()

file(CONFIGURE OUTPUT report_assets.cpp @ONLY CONTENT [[
#include "audit/report/page/assets.hpp"
namespace decadic::audit::report::assets {
const std::string_view page = @page@;
const std::string_view style = @style@;
const std::string_view script = @script@;
const std::string_view chart_library = @chart_library@;
const std::map<std::string_view, std::string_view> partials{@partials@};
}
]])
target_sources(audit_report PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/report_assets.cpp)
# So that a change to an asset compiles nothing else.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/report_assets.cpp PROPERTIES
                            SKIP_UNITY_BUILD_INCLUSION ON)
