#pragma once

#include <map>
#include <string_view>

// The files of this folder, and Chart.js, as Embed.cmake compiles them in.
namespace decadic::audit::report::assets {

extern const std::string_view page;
/// The other templates, by names such as `table_html`.
extern const std::map<std::string_view, std::string_view> partials;
extern const std::string_view style;
extern const std::string_view script;
extern const std::string_view chart_library;

}  // namespace decadic::audit::report::assets
