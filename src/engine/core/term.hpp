#pragma once

// Finite numbers as the arithmetic sees them. A tier is a coefficient type: U64, U128, or limbs.

#include <optional>

#include "decadic/decimal.hpp"
#include "engine/kernel/linear.hpp"
#include "engine/natural/natural.hpp"

namespace decadic::detail {

/// The number (-1)^negative * coefficient * 10^exponent.
template <class Coefficient>
struct Term {
  Coefficient coefficient;
  I64 exponent;
  bool negative;
};

template <class Coefficient>
Term(Coefficient, I64, bool) -> Term<Coefficient>;

/// A Decimal's coefficient in the general tier.
struct Borrowed {
  Limbs limbs;
  I64 digits;

  operator Limbs() const { return limbs; }
};

/// A long coefficient of few limbs. Its tier loops in place, with no call to a kernel.
struct Few : Borrowed {
  /// What the count of limbs is below; a power of two.
  static constexpr std::size_t limit = kernel::vector_limbs;
};

template <class Coefficient>
inline constexpr bool is_few = std::same_as<Coefficient, Few>;

inline I64 digit_count(const Borrowed& x) { return x.digits; }

/// The exponent of the leading digit.
template <class Coefficient>
I64 adjusted(const Term<Coefficient>& x) {
  return x.exponent + digit_count(x.coefficient) - 1;
}

/// `x.digits()`, without a call.
inline I64 digit_count(const Decimal& x) {
  const Fields& fields = fields_of(x);
  if (fields.high == 0) return digit_count(fields.low);
  return fields.is_long() ? fields.long_digits() : digit_count(fields.inline_coefficient());
}

inline I64 adjusted(const Decimal& x) { return x.exponent() + digit_count(x) - 1; }

/// Needs a finite x whose coefficient `Word` holds.
template <Narrow Word>
Term<Word> narrow_term(const Fields& x) {
  return {static_cast<Word>(joined(x.high, x.low)), x.exponent, x.inline_negative()};
}

/// Needs x.is_long().
inline Term<Borrowed> long_term(const Fields& x) {
  return {{{x.block()->limbs(), x.limb_count()}, x.long_digits()}, x.exponent, x.negative()};
}

/// Room for an inline coefficient as limbs.
struct LimbBuffer {
  LimbBuffer() {}  // Never cleared, even as a temporary.
  std::array<Limb, 3> limbs;
};

/// Any coefficient or payload as limbs, valid while `buffer` and the Decimal are unchanged.
[[gnu::always_inline]] inline Term<Borrowed> general_term(const Fields& x, LimbBuffer& buffer) {
  if (x.is_long()) return long_term(x);
  if (x.high == 0 && x.low < limb_base) [[likely]] {
    buffer.limbs[0] = x.low;
    return {{{buffer.limbs.data(), x.low != 0}, digit_count(x.low)}, x.exponent, x.negative()};
  }
  const Limbs limbs(buffer.limbs.data(), to_limbs(buffer.limbs.data(), x.inline_coefficient()));
  return {{limbs, digit_count(limbs)}, x.exponent, x.negative()};
}

[[gnu::always_inline]] inline Term<Borrowed> general_term(const Fields& x, LimbBuffer&& buffer) {
  return general_term(x, buffer);
}

/// A `general_term` with its own buffer.
class Unpacked {
 public:
  [[gnu::always_inline]] explicit Unpacked(const Decimal& x) : Unpacked(fields_of(x)) {}
  [[gnu::always_inline]] explicit Unpacked(const Fields& x) : term_(general_term(x, buffer_)) {}
  Unpacked(const Unpacked&) = delete;

  const Term<Borrowed>& term() const { return term_; }
  Limbs limbs() const { return term_.coefficient; }

 private:
  LimbBuffer buffer_;
  Term<Borrowed> term_;
};

/// The fields of x, exactly, with the one share of its limbs. `digits` is its digit count.
[[gnu::always_inline]] inline Fields packed_fields(Term<Natural>&& x, I64 digits) {
  Natural& limbs = x.coefficient;
  if (digits <= inline_digits) return Fields::finite(x.negative, to_words(limbs), x.exponent);
  const std::size_t size = limbs.size();
  if (limbs.is_roomy()) [[unlikely]]
    limbs = compacted(limbs);
  return Fields::in_block(x.negative, limbs.take_block(), size, digits, x.exponent);
}

/// x as a Decimal, exactly.
[[gnu::always_inline]] inline Decimal packed(Term<Natural>&& x) {
  const I64 digits = digit_count(x.coefficient);
  return Decimal{packed_fields(std::move(x), digits)};
}

inline Decimal packed_nan(Kind kind, bool negative, Natural&& payload) {
  const I64 digits = digit_count(payload);
  return Decimal{packed_fields({std::move(payload), 0, negative}, digits).as(kind)};
}

/// A Decimal with these fields and a new share of their limbs.
inline Decimal shared(const Fields& fields) {
  if (fields.is_long()) share(fields.block());
  return Decimal{fields};
}

/// Whether x is finite, with a coefficient from 1 to limb_base - 1.
inline bool is_one_limb(const Decimal& x) {
  return fields_of(x).high == 0 && fields_of(x).low - 1 < limb_base - 1;
}

/// Whether x is finite and has no fraction.
bool is_integer(const Decimal& x);

/// `small_integer`, for any coefficient and exponent.
std::optional<I64> converted_integer(const Decimal& x);

/// Whether x has the exponent 0 and is below 2^62 in size, so that exponents can be added to it.
inline bool is_word_integer(const Decimal& x) {
  return (fields_of(x).high | fields_of(x).low >> 62) == 0 && x.exponent() == 0;
}

/// Needs `is_word_integer(x)`.
inline I64 word_integer(const Decimal& x) {
  return negate_if(is_signed(x), static_cast<I64>(fields_of(x).low));
}

/// The value of x, if it is an integer below 2^63 in size.
inline std::optional<I64> small_integer(const Decimal& x) {
  return is_word_integer(x) ? word_integer(x) : converted_integer(x);
}

}  // namespace decadic::detail
