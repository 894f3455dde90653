#pragma once

// Between a Decimal's fields and the arithmetic's terms.

#include <optional>

#include "decadic/decimal.hpp"
#include "engine/arithmetic/coefficient.hpp"

namespace decadic::detail {

/// `x.digits()`, without a call.
inline I64 digit_count(const Decimal& x) {
  const Fields& fields = fields_of(x);
  if (fields.high == 0) return digit_count(fields.low);
  return fields.is_long() ? fields.long_digits() : digit_count(fields.inline_coefficient());
}

inline I64 adjusted(const Decimal& x) { return x.exponent() + digit_count(x) - 1; }

/// Needs a finite x whose coefficient `Word` holds.
template <BinaryWord Word>
Term<Word> word_term(const Fields& x) {
  return {static_cast<Word>(joined(x.high, x.low)), x.exponent, x.inline_negative()};
}

/// Needs x.is_long().
inline Term<Borrowed> long_term(const Fields& x) {
  return {{{x.block()->limbs(), x.limb_count()}, x.long_digits()}, x.exponent, x.negative()};
}

/// Room for an inline coefficient as limbs. Apart from its term, so that the term can stay in
/// registers.
struct LimbBuffer {
  LimbBuffer() {}  // Never cleared.
  Limb limbs[3];
};

/// A coefficient or payload in a tier that holds it, valid while x and `buffer` are unchanged. GCC
/// keeps the term in registers only if its variable is not const.
template <class Tier, bool IsLong = std::same_as<Tier, Long>>
[[gnu::always_inline]] inline auto term_in(const Decimal& number, LimbBuffer& buffer) {
  const Fields& x = fields_of(number);
  if constexpr (BinaryWord<Tier>) {
    return word_term<Tier>(x);
  } else {
    Borrowed coefficient;
    if (IsLong || x.is_long()) [[likely]] {
      coefficient = long_term(x).coefficient;
    } else if (x.high == 0 && x.low < limb_base) {
      buffer.limbs[0] = x.low;
      coefficient = {{buffer.limbs, x.low != 0}, digit_count(x.low)};
    } else {
      const Limbs limbs(buffer.limbs, to_limbs(buffer.limbs, x.inline_coefficient()));
      coefficient = {limbs, digit_count(limbs)};
    }
    return Term<Borrowed>{{coefficient}, x.exponent, x.negative()};
  }
}

/// A term of the general tier with its own buffer.
class Unpacked {
 public:
  [[gnu::always_inline]] explicit Unpacked(const Decimal& x)
      : term_(term_in<Borrowed>(x, buffer_)) {}
  Unpacked(const Unpacked&) = delete;

  const Term<Borrowed>& term() const { return term_; }
  Limbs limbs() const { return term_.coefficient; }

 private:
  LimbBuffer buffer_;
  Term<Borrowed> term_;
};

/// The fields of x, which has these digits, with the one share of its limbs.
[[gnu::always_inline]] inline Fields packed_fields(Term<Natural>&& x, I64 digits) {
  Natural& limbs = x.coefficient;
  if (digits <= inline_digits) return Fields::finite(x.negative, to_words(limbs), x.exponent);
  const std::size_t size = limbs.size();
  Block* block = limbs.take_block();
  if (!block->suits(size)) [[unlikely]]
    block = compacted(block, size);
  return Fields::in_block(x.negative, block, size, digits, x.exponent);
}

[[gnu::always_inline]] inline Fields packed_fields(Term<Natural>&& x) {
  return packed_fields(std::move(x), digit_count(x.coefficient));
}

/// x as a Decimal, exactly.
inline Decimal packed(Term<Natural>&& x) { return Decimal{packed_fields(std::move(x))}; }

inline Decimal packed_nan(Kind kind, bool negative, Natural&& payload) {
  return Decimal{packed_fields({std::move(payload), 0, negative}).as(kind)};
}

/// A Decimal with these fields and a new share of their limbs.
inline Decimal shared(const Fields& fields) {
  if (fields.is_long()) share(fields.block());
  return Decimal{fields};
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
