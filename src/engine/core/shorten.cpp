#include "engine/core/shorten.hpp"

#include "decadic/places.hpp"

namespace decadic {

namespace detail {
namespace {

template <Narrow Word>
Decimal shortened_inline(const Term<Word>& x, I64 exponent, Rounding mode) {
  const Word kept = rounded(cut_far<Word>(x.coefficient, exponent - x.exponent), x.negative, mode);
  return Decimal{Fields::finite(x.negative, kept, exponent)};
}

}  // namespace

Rounded rounded_to(const Term<Borrowed>& x, I64 exponent, Rounding mode) {
  Cut<Natural> part = cut(x.coefficient, exponent - x.exponent);
  const Conditions raised = rounding_conditions(part.dropped, !is_zero(x.coefficient));
  return {rounded(std::move(part), x.negative, mode), raised};
}

Decimal shortened(const Decimal& x, I64 exponent, Rounding mode) {
  const Fields& fields = fields_of(x);
  if (!is_finite(x) || fields.exponent >= exponent) return x;
  if (fields.high == 0) return shortened_inline(narrow_term<U64>(fields), exponent, mode);
  if (!fields.is_long()) return shortened_inline(narrow_term<U128>(fields), exponent, mode);
  return packed({rounded_to(long_term(fields), exponent, mode).limbs, exponent, fields.negative()});
}

}  // namespace detail

Decimal floor(const Decimal& x) { return detail::shortened(x, 0, Rounding::floor); }
Decimal ceil(const Decimal& x) { return detail::shortened(x, 0, Rounding::ceiling); }
Decimal trunc(const Decimal& x) { return detail::shortened(x, 0, Rounding::down); }

}  // namespace decadic
