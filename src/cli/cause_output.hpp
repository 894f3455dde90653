#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "audit/events/event.hpp"

namespace decadic::cli {

/// How `conform`, `check` and `merge` print a summary.
struct Presentation {
  bool json = false;
  bool all = false;
};

/// "1 case", "2 cases"
std::string count_of(std::uint64_t count, std::string_view unit);

/// The fault's place, if it is a row, and then its case, context, and expected and actual outcomes.
std::string describe_example(const audit::events::Fault& fault);

/// Prints the verdict and the worst few causes, each with an example; or with `all`, every cause
/// with every fault. `unit` names what the faults count.
void print_causes(std::span<const audit::events::Fault> faults, std::string_view unit, bool all);

}  // namespace decadic::cli
