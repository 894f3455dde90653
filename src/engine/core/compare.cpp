// The numeric order, the total order, and max and min. An order is a number with the sign of a - b.

#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"

namespace decadic {
namespace detail {
namespace {

I64 order_of(U128 a, U128 b) { return (b < a) - (a < b); }

/// Orders the sizes of any two finite numbers, or the payloads of two NaNs.
[[gnu::flatten]] I64 order_of_digits(const Decimal& a, const Decimal& b) {
  const bool swap = a.exponent() < b.exponent();
  const Decimal& high = swap ? b : a;
  const Decimal& low = swap ? a : b;
  const I64 gap = high.exponent() - low.exponent();
  if ((fields_of(a).high | fields_of(b).high) < Fields::general_bit) {
    // Scaled by 10^38, any coefficient but zero is past the other.
    const U256 aligned =
        scaled(fields_of(high).inline_coefficient(), std::min<I64>(gap, inline_digits));
    const I64 order = order_of(low_half(aligned), fields_of(low).inline_coefficient());
    return negate_if(swap, choose<I64>(high_half(aligned) != 0, 1, order));
  }
  const auto has_digits = [](const Decimal& x) {
    return fields_of(x).is_long() || fields_of(x).inline_coefficient() != 0;
  };
  if (!has_digits(a) || !has_digits(b)) return order_of(has_digits(a), has_digits(b));
  if (const I64 lead = adjusted(a) - adjusted(b)) return lead;
  return negate_if<I64>(swap, compare_aligned(Unpacked(high).limbs(), gap, Unpacked(low).limbs()));
}

/// Orders the sizes of long numbers of one length and exponent.
template <bool InVectors>
I64 order_of_limbs(const Decimal& a, const Decimal& b) {
  const Limb* const x = fields_of(a).block()->limbs();
  const Limb* const y = fields_of(b).block()->limbs();
  const std::size_t count = fields_of(a).limb_count();
  const std::size_t size = InVectors ? kernel::in_vectors.unequal_size(x, y, count)
                                     : kernel::unequal_size_serially(x, y, count);
  return size == 0 ? 0 : static_cast<I64>(x[size - 1] - y[size - 1]);
}

template <auto Order, bool Signed, class Then>
[[gnu::noinline]] auto order_by(Then then, const Decimal& a, const Decimal& b) {
  return then(negate_if(Signed && is_signed(a), Order(a, b)));
}

/// Hands `then` the order of the sizes of finite numbers, reversed if `Signed` and the first
/// is negative. The usual ones need no call, and the rest end in one.
template <bool Signed, class Then>
auto order_sizes(Then then, const Decimal& first, const Decimal& second) {
  const Fields& a = fields_of(first);
  const Fields& b = fields_of(second);
  const auto by_size = [&](I64 order) { return then(negate_if(Signed && a.negative(), order)); };
  const auto by_digits = [&] { return order_by<order_of_digits, Signed>(then, first, second); };
  const I64 gap = a.exponent - b.exponent;
  if (((a.tag ^ b.tag) & Fields::long_bit) != 0) {
    // The long one is the greater if it would be beside any inline coefficient.
    const I64 lead = a.is_long() ? a.long_digits() + gap : b.long_digits() - gap;
    return lead > inline_digits ? by_size(a.is_long() ? 1 : -1) : by_digits();
  }
  if (a.is_long()) {
    if (const I64 lead = gap + static_cast<I64>(a.high - b.high)) return by_size(lead);
    if (gap != 0) return by_digits();
    if (kernel::compares_serially(a.block()->limbs(), b.block()->limbs(), a.limb_count()))
      return by_size(order_of_limbs<false>(first, second));
    return order_by<order_of_limbs<true>, Signed>(then, first, second);
  }
  if (gap == 0)
    return by_size(a.high != b.high ? static_cast<I64>(a.high - b.high) : order_of(a.low, b.low));
  // The number with the higher exponent is the greater if its leading word, scaled, is.
  const bool wide = (a.high | b.high) != 0;
  const U64 x = wide ? a.high : a.low;
  const U64 y = wide ? b.high : b.low;
  U64 scaled_up = 0;
  const bool past = __builtin_mul_overflow(
      gap > 0 ? x : y, power_of_ten<U64>(std::min<I64>(std::abs(gap), 19)), &scaled_up);
  return past || scaled_up > (gap > 0 ? y : x) ? by_size(gap) : by_digits();
}

constexpr auto itself = [](I64 order) { return order; };

/// Needs neither to be a NaN.
I64 order_of_sizes(const Decimal& a, const Decimal& b) {
  if (!is_finite(a) || !is_finite(b)) return order_of(is_infinite(a), is_infinite(b));
  return order_sizes<false>(itself, a, b);
}

/// Hands `then` the order of numbers that are not NaNs; with `Finite`, nor infinite.
template <bool Finite, class Then>
auto order_values(Then then, const Decimal& a, const Decimal& b) {
  if (((fields_of(a).tag ^ fields_of(b).tag) & Fields::sign_bit) != 0)
    return then(negate_if<I64>(is_signed(a), !is_zero(a) || !is_zero(b)));
  if (Finite || (is_finite(a) && is_finite(b))) return order_sizes<true>(then, a, b);
  return then(negate_if(is_signed(a), order_of(is_infinite(a), is_infinite(b))));
}

/// The total order of the two with their signs cleared.
I64 total_order_of_sizes(const Decimal& a, const Decimal& b) {
  if (is_nan(a) || is_nan(b)) {
    const auto rank = [](const Decimal& x) { return is_qnan(x) ? 2 : is_snan(x) ? 1 : 0; };
    const I64 order = order_of(rank(a), rank(b));
    return order != 0 ? order : order_of_digits(a, b);
  }
  const I64 order = order_of_sizes(a, b);
  return order != 0 ? order : a.exponent() - b.exponent();
}

I64 total_order(const Decimal& a, const Decimal& b) {
  return negate_if(is_signed(a), is_signed(a) != is_signed(b) ? 1 : total_order_of_sizes(a, b));
}

void store_order(Decimal& result, I64 order) {
  assign(result, Fields::finite(order < 0, order != 0, 0));
}

template <Operation Name>
[[gnu::noinline]] void compare_by_rule(Decimal& result, const Decimal& first, const Decimal& second,
                                       Context& context) {
  const auto rule = [](Decimal& value, const Decimal& a, const Decimal& b, Context& inner) {
    if (!is_nan(a) && !is_nan(b)) return store_order(value, compare_values(a, b));
    Answer nan = propagated({&a, &b}, inner);
    if (Name == Operation::compare_signal) nan.raised = Condition::invalid_operation;
    deliver(value, std::move(nan), inner);
  };
  perform(Name, rule, result, context, first, second);
}

template <Operation Name, auto Order>
void compare_totally(Decimal& result, const Decimal& first, const Decimal& second,
                     Context& context) {
  const auto rule = [](Decimal& value, const Decimal& a, const Decimal& b, Context& /*inner*/) {
    store_order(value, Order(a, b));
  };
  perform(Name, rule, result, context, first, second);
}

/// max and min and their magnitude forms. Equal values are told apart by the total order.
template <Operation Name>
void select(Decimal& result, const Decimal& first, const Decimal& second, Context& context) {
  constexpr bool greater = Name == Operation::max || Name == Operation::max_magnitude;
  constexpr bool by_size = Name == Operation::max_magnitude || Name == Operation::min_magnitude;
  const auto rule = [](Decimal& value, const Decimal& a, const Decimal& b, Context& inner) {
    if (is_nan(a) || is_nan(b)) [[unlikely]] {
      // A quiet NaN loses to a number.
      if (is_qnan(a) && !is_nan(b)) return settle(value, fields_of(b), inner);
      if (is_qnan(b) && !is_nan(a)) return settle(value, fields_of(a), inner);
      return deliver(value, propagated({&a, &b}, inner), inner);
    }
    I64 order = by_size ? order_of_sizes(a, b) : 0;
    if (order == 0) order = total_order(a, b);
    settle(value, fields_of((order > 0) == greater ? a : b), inner);
  };
  perform(Name, rule, result, context, first, second);
}

}  // namespace

[[gnu::flatten]] I64 compare_values(const Decimal& a, const Decimal& b) noexcept {
  return order_values<false>(itself, a, b);
}

[[gnu::flatten]] void compare_any(Decimal& result, const Decimal& a, const Decimal& b,
                                  Context& context) {
  if (are_special(context, a, b)) [[unlikely]]
    return compare_by_rule<Operation::compare>(result, a, b, context);
  order_values<true>([&result](I64 order) { store_order(result, order); }, a, b);
}

}  // namespace detail

using detail::Operation;

void compare_signal(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  if (!detail::are_special(context, a, b)) return compare(result, a, b, context);
  detail::compare_by_rule<Operation::compare_signal>(result, a, b, context);
}

void compare_total(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  detail::compare_totally<Operation::compare_total, detail::total_order>(result, a, b, context);
}

void compare_total_magnitude(Decimal& result, const Decimal& a, const Decimal& b,
                             Context& context) {
  detail::compare_totally<Operation::compare_total_magnitude, detail::total_order_of_sizes>(
      result, a, b, context);
}

void max(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  detail::select<Operation::max>(result, a, b, context);
}

void max_magnitude(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  detail::select<Operation::max_magnitude>(result, a, b, context);
}

void min(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  detail::select<Operation::min>(result, a, b, context);
}

void min_magnitude(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  detail::select<Operation::min_magnitude>(result, a, b, context);
}

}  // namespace decadic
