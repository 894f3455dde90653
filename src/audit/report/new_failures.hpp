#pragma once

#include "audit/report/regression.hpp"

namespace decadic::audit::report {

/// Adds to `changes` the failures of `library` that `old` would have shown if it had had them. One
/// that lies beyond what `old` was asked gets a warning instead. `same_cases` tells whether the two
/// hunts drew from the same streams.
void add_new_failures(Changes& changes, const Library& old, const Library& library,
                      bool same_cases);

}  // namespace decadic::audit::report
