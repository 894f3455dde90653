#pragma once

// Limbs to and from text, which has 18 characters for each limb and the highest limb first.

#include "engine/word/limb.hpp"

namespace decadic::kernel {

/// The first character that is not a digit, or `last`.
const char* skip_digits(const char* first, const char* last) noexcept;

/// Needs digits only.
void read_limbs(detail::Limb* out, const char* text, std::size_t count) noexcept;

void write_limbs(char* out, const detail::Limb* limbs, std::size_t count) noexcept;

}  // namespace decadic::kernel
