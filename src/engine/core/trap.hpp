#pragma once

// What a Trap says. It prints numbers, so `convert` defines it.

#include <optional>

#include "decadic/context.hpp"
#include "decadic/trap.hpp"

namespace decadic::detail {

/// Throws the trap again with a message that names the call and the precision.
[[noreturn]] void explain(const Trap& trap, const std::string& call, const Context& context);

/// A call as in "divide(1, 0)", with long operands abridged.
std::string call_text(std::string_view name, std::initializer_list<const Decimal*> operands,
                      std::optional<I64> last_argument = {});

}  // namespace decadic::detail
