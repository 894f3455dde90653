#pragma once

#include "audit/dectest/row.hpp"

namespace decadic::audit::dectest {

/// Whether the row expects a refusal that only decNumber's range limits on exp, ln, log10 and power
/// explain.
bool tests_legacy_limits(const Row& row);

/// Whether the row, of a file older than 2.62, expects scaleb to refuse a scale that is in range
/// but has ten digits. Version 2.62 reversed such rows.
bool tests_old_scaleb_limit(const Row& row);

}  // namespace decadic::audit::dectest
