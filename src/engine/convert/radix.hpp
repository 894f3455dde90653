#pragma once

// Natural numbers between decimal limbs and binary words, both least significant first.

#include "engine/natural/natural.hpp"

namespace decadic::detail {

Natural from_binary(std::span<const U64> words);

/// Needs `words` to be zeros, and enough to hold x.
void to_binary(std::span<U64> words, Limbs x);

}  // namespace decadic::detail
