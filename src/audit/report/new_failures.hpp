#pragma once

#include "audit/report/regression.hpp"

namespace decadic::audit::report {

/// Adds to `changes` the failures of `library` that `old` did not have. One that `old` surely never
/// reached gets a warning instead.
void add_new_failures(Changes& changes, const Library& old, const Library& library);

}  // namespace decadic::audit::report
