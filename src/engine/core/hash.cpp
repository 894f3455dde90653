// Equal values agree in their sign, their adjusted exponent, and their digits once padded or
// stripped to a common length.

#include "decadic/hash.hpp"

#include "engine/core/term.hpp"

namespace decadic {
namespace detail {
namespace {

constexpr U64 folded_product(U64 a, U64 b) {
  const U128 both = product(a, b);
  return low_half(both) ^ high_half(both);
}

constexpr U64 mixed(U128 digits, I64 top_exponent, bool negative) {
  constexpr U64 golden = 0x9E37'79B9'7F4A'7C15;
  const U64 scale = static_cast<U64>(top_exponent) << 1 | U64{negative};
  return folded_product(folded_product(low_half(digits) ^ scale, golden) ^ high_half(digits),
                        golden);
}

constexpr U64 hash_prime = (U64{1} << 61) - 1;

/// A number below 2^61 + 2 that is congruent to x modulo the prime. Needs x < 2^122.
constexpr U64 reduced(U128 x) {
  const U64 folded = (low_half(x) & hash_prime) + low_half(x >> 61);
  return (folded & hash_prime) + (folded >> 61);
}

[[gnu::noinline]] U64 long_hash(const Term<Borrowed>& x) {
  const I64 zeros = trailing_zeros(x.coefficient);
  const I64 significant = x.coefficient.digits - zeros;
  const bool has_inline_twin = significant <= inline_digits;
  U128 value = 0;
  const auto append = [&](Limb digits, Limb base) {
    value =
        has_inline_twin ? value * base + digits : reduced(product(low_half(value), base) + digits);
  };
  const Limbs limbs = x.coefficient.limbs.subspan(zeros / limb_digits);
  for (std::size_t i = limbs.size(); --i != 0;) append(limbs[i], limb_base);
  const Limb unit = power_of_ten<U64>(zeros % limb_digits);
  append(limbs[0] / unit, limb_base / unit);
  value = has_inline_twin ? value * power_of_ten<U128>(inline_digits - significant)
                          : low_half(value) % hash_prime;
  return mixed(value, adjusted(x), x.negative);
}

template <BinaryWord Word>
U64 inline_hash(const Term<Word>& x) {
  const I64 digits = digit_count(x.coefficient);
  const U128 padded = x.coefficient * power_of_ten<U128>(inline_digits - digits);
  return choose(x.coefficient == 0, U64{0}, mixed(padded, x.exponent + digits - 1, x.negative));
}

}  // namespace
}  // namespace detail

std::size_t hash_value(const Decimal& x) noexcept {
  using namespace detail;
  const Fields& fields = fields_of(x);
  if (fields.high == 0) return inline_hash(word_term<U64>(fields));
  if (fields.high < Fields::general_bit) return inline_hash(word_term<U128>(fields));
  if (is_finite(x)) return long_hash(long_term(fields));
  return mixed(0, static_cast<I64>(fields.kind()), fields.negative());
}

}  // namespace decadic
