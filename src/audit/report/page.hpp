#pragma once

#include <string>

#include "audit/report/results.hpp"

namespace decadic::audit::report {

/// The report as one HTML file that loads nothing. The same results give the same bytes.
std::string to_html(const Results& results);

}  // namespace decadic::audit::report
