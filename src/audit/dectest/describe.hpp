#pragma once

#include <string>

#include "audit/dectest/summary.hpp"

// A summary in words for people. Every text ends with a line end.
namespace decadic::audit::dectest {

/// The case, its context, and the expected and actual outcomes.
std::string describe(const Failure& failure);

/// The same, under a line with the place, the id and the kind.
std::string describe(const Summary& summary, const Failure& failure);

/// `file:line: cause`
std::string describe(const Problem& problem);

/// All but the failures and the problems. The last line has the counts.
std::string describe(const Summary& summary);

}  // namespace decadic::audit::dectest
