#pragma once

#include <cstdint>

#include "audit/generate/random.hpp"
#include "audit/model/claims.hpp"

namespace decadic::audit::generate {

/// Whether even 1 is folded down. The specification does not say which results then are, and
/// sound libraries differ, so no case has such a context.
constexpr bool clamps_integers(const Context& context) {
  return context.clamp && context.emax < context.precision - 1;
}

/// For a subject that sets its own lengths: a precision that holds an exact result, or goes well
/// past the digit at which the subject rounds.
std::int64_t ample_precision(const Claim& claim, const Case& question, std::int64_t most_digits);

/// A case of about `size` digits, aimed at the places where `operation` goes wrong and, as far as
/// can be told without its result, within `claim`. Neither an operand's length nor a
/// precision that the subject uses exceeds `most_digits`. Needs 0 < size <= most_digits.
Case draw_case(Random& random, Operation operation, const Claim& claim, std::int64_t size,
               std::int64_t most_digits);

}  // namespace decadic::audit::generate
