#pragma once

// Limbs to and from text, which has 18 characters for each limb and the highest limb first.

#include "engine/word/window.hpp"

namespace decadic::kernel {

// From how many characters, or limbs, the call to a kernel beats a loop in the caller.
inline constexpr std::ptrdiff_t skipped_characters = 96;
inline constexpr std::size_t vector_read_limbs = 4;

const char* skip_digits_in_vectors(const char* first, const char* last) noexcept;
void read_limbs_in_vectors(detail::Limb* out, const char* text, std::size_t count) noexcept;

/// As `detail::skip_digits`.
[[gnu::always_inline]] inline const char* skip_digits(const char* first, const char* last,
                                                      detail::I64 readable = 0) {
  return last - first < skipped_characters ? detail::skip_digits(first, last, readable)
                                           : skip_digits_in_vectors(first, last);
}

[[gnu::always_inline]] inline void read_limbs_serially(detail::Limb* out, const char* text,
                                                       std::size_t count) {
  for (; count != 0; text += detail::limb_digits) out[--count] = detail::read_limb(text);
}

/// Needs digits only.
[[gnu::always_inline]] inline void read_limbs(detail::Limb* out, const char* text,
                                              std::size_t count) {
  assert(skip_digits(text, text + count * detail::limb_digits) ==
         text + count * detail::limb_digits);
  count < vector_read_limbs ? read_limbs_serially(out, text, count)
                            : read_limbs_in_vectors(out, text, count);
}

void write_limbs(char* out, const detail::Limb* limbs, std::size_t count) noexcept;

}  // namespace decadic::kernel
