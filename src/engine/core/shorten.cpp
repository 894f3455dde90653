// Dropping the digits below an exponent, whatever the precision and the exponent limits.

#include "engine/core/shorten.hpp"

#include "decadic/operations.hpp"
#include "decadic/places.hpp"
#include "engine/core/dispatch.hpp"

namespace decadic {
namespace detail {
namespace {

template <Operation Name>
struct ToIntegral : Tiered {
  static constexpr Operation name = Name;

  static void special(Decimal& result, const Decimal& x, Context& /*context*/) { result = x; }

  template <class Tier>
  static bool finite(Decimal& result, const Decimal& number, Context& context) {
    LimbBuffer buffer;
    const Term x = term_in<Tier>(number, buffer);
    const bool raises = Name == Operation::to_integral_exact && !is_zero(x.coefficient);
    const auto then = [&](auto&& rounded) {
      return store_unless_trapped(result, rounded.value, raises ? rounded.raised : Conditions{},
                                  context);
    };
    if (x.exponent < 0 && round_off<Tier>(x, -x.exponent, context.rounding(), then)) return true;
    if constexpr (is_general<Tier>) {
      if (x.exponent >= 0) return result = number, true;
      auto [value, raised] = rounded_off(x, -x.exponent, context.rounding());
      deliver(result, {packed(std::move(value)), raises ? raised : Conditions{}}, context);
    }
    return is_general<Tier>;
  }
};

}  // namespace

void to_integral_any(Decimal& result, const Decimal& x, Context& context) {
  run(ToIntegral<Operation::to_integral>{}, result, context, x);
}

void to_integral_exact_any(Decimal& result, const Decimal& x, Context& context) {
  run(ToIntegral<Operation::to_integral_exact>{}, result, context, x);
}

[[gnu::flatten]] Decimal shortened(const Decimal& x, I64 exponent, Rounding mode) {
  const I64 count = exponent - x.exponent();
  if (!is_finite(x) || count <= 0) return x;
  const auto in_words = [&]<class Word>(const Term<Word>& term) {
    const auto value = round(truncated(term, count, cut(term.coefficient, count)), mode).value;
    return Decimal{Fields::finite(value.negative, value.coefficient, exponent)};
  };
  if (fields_of(x).is_long())
    return packed(rounded_off(long_term(fields_of(x)), count, mode).value);
  return fields_of(x).high == 0 ? in_words(word_term<U64>(fields_of(x)))
                                : in_words(word_term<U128>(fields_of(x)));
}

}  // namespace detail

Decimal floor(const Decimal& x) { return detail::shortened(x, 0, Rounding::floor); }
Decimal ceil(const Decimal& x) { return detail::shortened(x, 0, Rounding::ceiling); }
Decimal trunc(const Decimal& x) { return detail::shortened(x, 0, Rounding::down); }

}  // namespace decadic
