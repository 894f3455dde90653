#pragma once

#include <cstdint>

#include "audit/generate/random.hpp"
#include "audit/model/claims.hpp"

namespace decadic::audit::generate {

/// A case of about `size` digits, aimed at the places where `operation` goes wrong and, as far as
/// can be told without its result, within `claim`. No operand's coefficient has more than
/// `most_digits`. Needs 0 < size <= most_digits.
Case draw_case(Random& random, Operation operation, const Claim& claim, std::int64_t size,
               std::int64_t most_digits);

}  // namespace decadic::audit::generate
