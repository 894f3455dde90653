#pragma once

#include <string_view>

// The files of this folder, and Chart.js, as Embed.cmake compiles them in.
namespace decadic::audit::report::assets {

extern const std::string_view page;
extern const std::string_view table;
extern const std::string_view fault;
extern const std::string_view style;
extern const std::string_view script;
extern const std::string_view chart_library;

}  // namespace decadic::audit::report::assets
