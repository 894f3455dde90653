#include "engine/natural/divide.hpp"
#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/natural/short_division.hpp"

namespace decadic {
namespace detail {
namespace {

// Divisors of the form 2^i * 5^j, as in halves and percentages, need only a multiplication.

std::optional<TwosAndFives> as_twos_and_fives(U64 x) { return twos_and_fives(x); }
std::optional<TwosAndFives> as_twos_and_fives(U128 x) {
  return high_half(x) == 0 ? twos_and_fives(low_half(x)) : std::nullopt;
}
std::optional<TwosAndFives> as_twos_and_fives(Limbs x) {
  return x.size() == 1 ? twos_and_fives(x[0]) : std::nullopt;
}

/// Takes their common factors out of both.
template <Narrow Word>
[[gnu::always_inline]] inline void cancel(Word& x, TwosAndFives& divisor) {
  const int twos = __builtin_ctzll(static_cast<U64>(x) | U64{1} << divisor.twos);
  x >>= twos & 63;
  divisor.twos -= twos;
  constexpr Word fifth = modular_inverse(Word{5});
  for (; divisor.fives != 0 && x * fifth <= ~Word{0} / 5; --divisor.fives) x *= fifth;
}

/// The places that dividing by this adds, when the dividend shares no factor with it.
I64 places_for(TwosAndFives divisor) { return std::max(divisor.twos, divisor.fives); }

/// 10^places_for(divisor) / divisor.
TwosAndFives complement(TwosAndFives divisor) {
  const int places = std::max(divisor.twos, divisor.fives);
  return {places - divisor.twos, places - divisor.fives};
}

/// a / divisor, exactly and in the fewest places.
template <Narrow Word>
[[gnu::always_inline]] inline Term<Wide<Word>> terminating_quotient(Word a, TwosAndFives divisor,
                                                                    I64 ideal, bool negative) {
  cancel(a, divisor);
  return {product(a, Word{complement(divisor).value()}), ideal - places_for(divisor), negative};
}

Term<Natural> terminating_quotient(Limbs a, TwosAndFives divisor, I64 ideal, bool negative) {
  // The base is a multiple of the divisor, so the lowest limb has all the common factors.
  TwosAndFives rest = divisor;
  Limb lowest = a[0];
  cancel(lowest, rest);
  const TwosAndFives common{divisor.twos - rest.twos, divisor.fives - rest.fives};
  const I64 exponent = ideal - places_for(rest);
  Natural reduced;
  if (places_for(common) != 0) {
    reduced = divided(a, common.factor());
    if (places_for(rest) == 0) return {std::move(reduced), exponent, negative};
    a = reduced;
  }
  const auto [twos, fives] = complement(rest);
  return {scaled(a, base_factors[limb_digits - twos][limb_digits - fives]), exponent, negative};
}

/// a / b to exactly `precision` digits, if the tier can.
template <Narrow Word>
[[gnu::always_inline]] inline std::optional<Leading<Word>> leading_quotient(Word a, Word b,
                                                                            I64 precision) {
  if (precision > word_digits<Word>) return std::nullopt;
  const I64 a_digits = digit_count(a);
  const I64 b_digits = digit_count(b);
  const I64 width = std::max(a_digits, b_digits);
  if (width > word_digits<Word>) return std::nullopt;
  const Word padded = a * power_of_ten<Word>(width - a_digits);
  const bool smaller = padded < b * power_of_ten<Word>(width - b_digits);
  const I64 shift = precision - 1 + smaller - (width - b_digits);
  if (shift < 0) return std::nullopt;
  const auto [quotient, remainder] = divided(scaled(padded, shift), b);
  return Leading<Word>{quotient, shift + width - a_digits, {remainder, b}};
}

/// a / b past `precision` digits, or to fewer if that is exact.
std::optional<Leading<Natural>> leading_quotient(const Borrowed& a, const Borrowed& b,
                                                 I64 precision) {
  const auto to_places = [&](Limbs dividend, I64 limbs, bool sticky) {
    auto [quotient, inexact] = quotient_floor(dividend, std::max<I64>(limbs, 0), b);
    return Leading<Natural>{std::move(quotient), limbs * limb_digits,
                            fraction_of(sticky_residue(inexact || sticky))};
  };
  const I64 places = precision + 1 + b.digits - a.digits;
  if (places <= 0) {
    const I64 unneeded = -places / limb_digits;
    return to_places(a.limbs.subspan(unneeded), -unneeded,
                     !trimmed(a.limbs.first(unneeded)).empty());
  }
  // A quotient that ends does so within log2(b) places. That is tried first when it is far fewer.
  const I64 ending = b.digits * 10 / 3 + 1;
  if (8 * (a.digits + ending + limb_digits) < a.digits + places) {
    Leading<Natural> trial = to_places(a, static_cast<I64>(limbs_for(ending)), false);
    if (is_zero(trial.below)) return trial;
  }
  require_memory_for(places);
  return to_places(a, static_cast<I64>(limbs_for(places)), false);
}

struct Divide {
  static constexpr Operation name = Operation::divide;

  static void special(Decimal& result, Context& context, const Decimal& a, const Decimal& b) {
    const bool negative = is_signed(a) != is_signed(b);
    if (is_infinite(a) && is_infinite(b)) return invalid(result, context);
    if (is_infinite(a)) return assign(result, fields_of(a).with_sign(negative));
    deliver(result, {Decimal{Fields::finite(negative, 0, context.etiny())}, Condition::clamped},
            context);
  }

  template <class Coefficient>
  [[gnu::always_inline]] static bool finite(Decimal& result, Context& context,
                                            const Term<Coefficient>& a,
                                            const Term<Coefficient>& b) {
    const I64 ideal = a.exponent - b.exponent;
    const bool negative = a.negative != b.negative;
    if (is_zero(b.coefficient)) [[unlikely]] {
      is_zero(a.coefficient) ? invalid(result, context, Condition::division_undefined)
                             : divided_by_zero(result, negative, context);
    } else if (is_zero(a.coefficient)) [[unlikely]] {
      finalize_in_two_words(result, 0, ideal, negative, context);
    } else if (const auto factors = as_twos_and_fives(b.coefficient)) {
      finalize(result, terminating_quotient(a.coefficient, *factors, ideal, negative), context);
    } else if (auto quotient = leading_quotient(
                   a.coefficient, b.coefficient,
                   tier_precision<Coefficient>(adjusted(a) - adjusted(b) - 1, context))) {
      finalize(result, std::move(*quotient), ideal, negative, context.rounding(), context);
    } else {
      return false;
    }
    return true;
  }
};

/// Stores the quotient of a number of few limbs by one limb, if it is inexact.
[[gnu::always_inline]] inline bool divide_by_limb(Decimal& result, const Term<Few>& a,
                                                  const Term<U64>& b, Context& context) {
  const I64 places = context.precision() + 1 + digit_count(b.coefficient) - a.coefficient.digits;
  if (places <= 0 || places > I64{Few::limit} * limb_digits || twos_and_fives(b.coefficient))
    return false;
  const Padded dividend{a.coefficient, limbs_for(places)};
  std::array<Limb, 2 * Few::limit> limbs;
  if (divide_into(limbs.data(), dividend, LimbDivision(b.coefficient)) == 0) return false;
  const Limbs quotient(limbs.data(), dividend.size() - (limbs[dividend.size() - 1] == 0));
  const I64 digits = digit_count(quotient);
  const I64 exponent =
      a.exponent - b.exponent - static_cast<I64>(dividend.zero_limbs) * limb_digits;
  return store_shortened(
      result, Term{Few{{quotient, digits}}, exponent, a.negative != b.negative},
      {.count = digits - context.precision(), .mode = context.rounding(), .sticky = true}, context);
}

[[gnu::noinline]] void divide_in_limbs(Decimal& result, const Decimal& a, const Decimal& b,
                                       Context& context) {
  if (are_few(context, a) && is_one_limb(b) &&
      divide_by_limb(result, in_tier<Few>(a), in_tier<U64>(b), context))
    return;
  run_general<Divide, Decimal, Decimal>(result, a, b, context);
}

}  // namespace
}  // namespace detail

void divide(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  detail::run<detail::Divide, detail::divide_in_limbs>(result, context, a, b);
}

}  // namespace decadic
