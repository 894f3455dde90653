#pragma once

#include <cstddef>
#include <string>

#include "audit/report/results.hpp"

namespace decadic::audit::report {

/// The JSON that the page's scripts draw, as page/results.js describes it. Safe inside a
/// `<script>`.
std::string page_data(const Results& results);

/// The id of the element that holds the case of one of a library's `failures`.
std::string failure_id(std::size_t library, std::size_t failure);

}  // namespace decadic::audit::report
