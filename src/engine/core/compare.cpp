// The numeric order, the total order, and max and min.

#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"

namespace decadic {
namespace detail {
namespace {

// Orders are -1, 0 or 1.

template <class Number>
int order_of(const Number& a, const Number& b) {
  return (b < a) - (a < b);
}

/// Orders the sizes of two finite numbers, or the payloads of two NaNs.
[[gnu::noinline]] int compare_limbs(const Fields& a, const Fields& b) {
  const Unpacked x(a);
  const Unpacked y(b);
  if (is_zero(x.limbs()) || is_zero(y.limbs())) return order_of(x.limbs().size(), y.limbs().size());
  if (const int order = order_of(adjusted(x.term()), adjusted(y.term()))) return order;
  const I64 gap = a.exponent - b.exponent;
  return gap >= 0 ? compare_aligned(x.limbs(), gap, y.limbs())
                  : -compare_aligned(y.limbs(), -gap, x.limbs());
}

/// Orders the sizes of two inline numbers.
[[gnu::noinline]] int compare_two_words(const Fields& a, const Fields& b) {
  const bool swap = a.exponent < b.exponent;
  const Term<U128> high = narrow_term<U128>(swap ? b : a);
  const Term<U128> low = narrow_term<U128>(swap ? a : b);
  // Scaled by 10^38, any coefficient but zero is past the other.
  const U256 aligned = scaled(high.coefficient, std::min<I64>(high.exponent - low.exponent, 38));
  const int order = order_of(aligned.low, low.coefficient);
  return negate_if(swap, choose(aligned.high != 0, 1, order));
}

/// Needs neither to be a NaN.
[[gnu::always_inline]] inline int compare_sizes(const Fields& a, const Fields& b) {
  if ((a.high | b.high) < Fields::general_bit) return compare_two_words(a, b);
  if (((a.tag | b.tag) & Fields::kind_bits) != 0) [[unlikely]]
    return order_of(a.kind(), b.kind());
  if (a.is_long() && b.is_long() && a.exponent == b.exponent) {
    return compare(long_term(a).coefficient, long_term(b).coefficient);
  }
  return compare_limbs(a, b);
}

/// Needs neither to be a NaN.
[[gnu::always_inline]] inline I64 order_closely(const Decimal& a, const Decimal& b) {
  if (is_signed(a) != is_signed(b)) return is_zero(a) && is_zero(b) ? 0 : 1 - 2 * is_signed(a);
  return negate_if(is_signed(a), compare_sizes(fields_of(a), fields_of(b)));
}

/// A number with the sign of a - b, for long numbers of one sign, size and exponent.
template <bool Serial>
[[gnu::always_inline]] inline I64 order_alike(const Decimal& a, const Decimal& b) {
  const Limb* const x = fields_of(a).block()->limbs();
  const Limb* const y = fields_of(b).block()->limbs();
  const std::size_t size = kernel::unequal_size<Serial>(x, y, fields_of(a).limb_count());
  return size == 0 ? 0 : negate_if(is_signed(a), static_cast<I64>(x[size - 1] - y[size - 1]));
}

/// `answer(Order(a, b))`, out of line.
template <auto Order, class Answer>
[[gnu::noinline]] auto answer_by(Answer answer, const Decimal& a, const Decimal& b) {
  return answer(Order(a, b));
}

/// `answer(n)`, with n of the sign of a - b, for finite numbers. Most need no call.
template <class Answer>
[[gnu::always_inline]] inline auto compare_finite(Answer answer, const Decimal& first,
                                                  const Decimal& second) {
  const Fields& a = fields_of(first);
  const Fields& b = fields_of(second);
  const auto closely = [&] { return answer_by<order_closely>(answer, first, second); };
  const U64 differences = a.tag ^ b.tag;
  if ((differences & Fields::long_bit) != 0) return closely();
  const auto by_size = [&](I64 order) { return answer(negate_if(a.negative(), order)); };
  const I64 gap = a.exponent - b.exponent;
  if (a.is_long()) {
    if ((differences & Fields::sign_bit) != 0) return by_size(1);
    const I64 lead = gap + static_cast<I64>(a.high - b.high);
    if (lead != 0) return by_size(lead);
    if (gap != 0) return closely();
    if (a.limb_count() >= kernel::vector_limbs)
      return answer_by<order_alike<false>>(answer, first, second);
    return answer(order_alike<true>(first, second));
  }
  if ((differences & Fields::sign_bit) != 0) return by_size((a.low | a.high | b.low | b.high) != 0);
  if (gap == 0) {
    return by_size(a.high != b.high ? static_cast<I64>(a.high - b.high) : order_of(a.low, b.low));
  }
  // The number with the higher exponent is the greater if its leading word, scaled, is.
  const bool wide = (a.high | b.high) != 0;
  const U64 x = wide ? a.high : a.low;
  const U64 y = wide ? b.high : b.low;
  U64 scaled_up = 0;
  const bool past = __builtin_mul_overflow(
      gap > 0 ? x : y, power_of_ten<U64>(std::min<I64>(std::abs(gap), 19)), &scaled_up);
  return past || scaled_up > (gap > 0 ? y : x) ? by_size(gap) : closely();
}

/// The total order of the two with their signs cleared.
int compare_total_sizes(const Decimal& a, const Decimal& b) {
  if (is_nan(a) || is_nan(b)) {
    const auto rank = [](const Decimal& x) { return is_qnan(x) ? 2 : is_snan(x) ? 1 : 0; };
    const int order = order_of(rank(a), rank(b));
    return order != 0 ? order : compare_limbs(fields_of(a), fields_of(b));
  }
  const int order = compare_sizes(fields_of(a), fields_of(b));
  return order != 0 ? order : order_of(a.exponent(), b.exponent());
}

int compare_totally(const Decimal& a, const Decimal& b) {
  if (is_signed(a) != is_signed(b)) return is_signed(a) ? -1 : 1;
  return negate_if(is_signed(a), compare_total_sizes(a, b));
}

[[gnu::always_inline]] inline void store_order(Decimal& result, I64 order) {
  assign(result, Fields::finite(order < 0, order != 0, 0));
}

[[gnu::noinline]] void store_special_order(Decimal& result, const Decimal& a, const Decimal& b,
                                           Context& context) {
  if (settled(Operation::compare, result, context, a, b)) return;
  store_order(result, order_closely(a, b));
}

/// max and min and their magnitude forms. Equal values are told apart by the total order.
template <Operation Name>
void select(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  constexpr bool greater = Name == Operation::max || Name == Operation::max_magnitude;
  constexpr bool by_size = Name == Operation::max_magnitude || Name == Operation::min_magnitude;
  if (ran_in_subset(Name, result, context, a, b)) return;
  // A quiet NaN loses to a number.
  if (is_qnan(a) && !is_nan(b)) return finalize_operand(result, fields_of(b), context);
  if (is_qnan(b) && !is_nan(a)) return finalize_operand(result, fields_of(a), context);
  if (propagate_nans(result, context, a, b)) return;
  int order = by_size ? compare_sizes(fields_of(a), fields_of(b)) : 0;
  if (order == 0) order = compare_totally(a, b);
  finalize_operand(result, fields_of((order > 0) == greater ? a : b), context);
}

}  // namespace

I64 compare_values(const Decimal& a, const Decimal& b) noexcept {
  const auto itself = [](I64 order) { return order; };
  if (!is_finite(a) || !is_finite(b)) return answer_by<order_closely>(itself, a, b);
  return compare_finite(itself, a, b);
}

void compare_any(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  if (are_special(context, a, b)) [[unlikely]]
    return store_special_order(result, a, b, context);
  compare_finite([&result](I64 order) { store_order(result, order); }, a, b);
}

}  // namespace detail

using detail::Operation;

void compare_signal(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  if (!is_nan(a) && !is_nan(b)) return compare(result, a, b, context);
  Context inner = detail::quiet(context.settings());
  Decimal nan;
  detail::propagate_nans(nan, inner, a, b);
  detail::deliver(result, {std::move(nan), Condition::invalid_operation}, context);
}

void compare_total(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  if (ran_in_subset(Operation::compare_total, result, context, a, b)) return;
  detail::store_order(result, detail::compare_totally(a, b));
}

void compare_total_magnitude(Decimal& result, const Decimal& a, const Decimal& b,
                             Context& /*context*/) {
  detail::store_order(result, detail::compare_total_sizes(a, b));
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
