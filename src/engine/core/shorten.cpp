#include "engine/core/shorten.hpp"

#include "decadic/places.hpp"

namespace decadic {

namespace detail {
namespace {

template <Narrow Word>
Decimal shortened_inline(const Term<Word>& x, I64 exponent, Rounding mode) {
  const auto [kept, dropped] = cut_far<Word>(x.coefficient, exponent - x.exponent);
  const Word rounded = kept + rounds_away(mode, x.negative, kept, dropped);
  return Decimal{Fields::finite(x.negative, rounded, exponent)};
}

}  // namespace

Decimal shortened(const Decimal& x, I64 exponent, Rounding mode) {
  const Fields& fields = fields_of(x);
  if (!is_finite(x) || fields.exponent >= exponent) return x;
  if (fields.high == 0) return shortened_inline(narrow_term<U64>(fields), exponent, mode);
  if (!fields.is_long()) return shortened_inline(narrow_term<U128>(fields), exponent, mode);
  auto [kept, dropped] = cut(long_term(fields).coefficient.limbs, exponent - fields.exponent);
  increment_if(rounds_away(mode, fields.negative(), Limbs(kept), dropped), kept);
  return packed({std::move(kept), exponent, fields.negative()});
}

}  // namespace detail

Decimal floor(const Decimal& x) { return detail::shortened(x, 0, Rounding::floor); }
Decimal ceil(const Decimal& x) { return detail::shortened(x, 0, Rounding::ceiling); }
Decimal trunc(const Decimal& x) { return detail::shortened(x, 0, Rounding::down); }

}  // namespace decadic
