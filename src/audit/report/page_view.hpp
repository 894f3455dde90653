#pragma once

#include <kainjow/mustache.hpp>

#include "audit/report/results.hpp"

// The values that fill the templates in page/.
namespace decadic::audit::report {

using View = kainjow::mustache::data;
using Fields = kainjow::mustache::object;
using List = kainjow::mustache::list;

template <class Range, class Convert>
List list_of(const Range& range, Convert convert) {
  List list;
  for (const auto& item : range) list.emplace_back(convert(item));
  return list;
}

/// False if `text` is empty, so that a section can leave it out.
inline View if_any(const std::string& text) { return text.empty() ? View{false} : View{text}; }

/// The fields `title`, `subject`, `badge`, `tone` and `risk`.
Fields heading_fields(const Results& results, const Library& library);

/// For page/verdicts.html.
View verdicts_view(const Results& results);

/// For page/faults.html; false if there are none.
View faults_view(const Results& results);

}  // namespace decadic::audit::report
