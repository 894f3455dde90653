#pragma once

#include <string>
#include <string_view>

#include "audit/dectest/summary.hpp"

// A summary in words for people. Every description ends with a line end.
namespace decadic::audit::dectest {

/// `file:line: id`
std::string place_of(const Summary& summary, const Failure& failure);

/// Under a line with the place, the id and the kind: the case, its context, and the expected and
/// actual outcomes, abridged.
std::string describe(const Summary& summary, const Failure& failure);

/// The last four of those lines, from texts that are short enough.
std::string describe_example(std::string_view question, std::string_view context,
                             std::string_view expected, std::string_view actual);

/// `file:line: cause`
std::string describe(const Problem& problem);

/// All but the failures and the problems. The last line has the counts.
std::string describe(const Summary& summary);

}  // namespace decadic::audit::dectest
