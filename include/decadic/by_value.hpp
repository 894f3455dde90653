#pragma once

// Each operation of operations.hpp in the form `f(operands..., context)`.

#include "decadic/operations.hpp"

namespace decadic {

namespace detail {

template <class... Operands>
[[gnu::always_inline]] inline Decimal fresh(
    std::type_identity_t<void (*)(Decimal&, const Operands&..., Context&)> operation,
    Context& context, const Operands&... operands) {
  Decimal result;
  operation(result, operands..., context);
  return result;
}

}  // namespace detail

[[nodiscard]] inline Decimal add(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(add, context, a, b);
}
[[nodiscard]] inline Decimal subtract(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(subtract, context, a, b);
}
[[nodiscard]] inline Decimal multiply(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(multiply, context, a, b);
}
[[nodiscard]] inline Decimal fma(const Decimal& a, const Decimal& b, const Decimal& c,
                                 Context& context) {
  return detail::fresh(fma, context, a, b, c);
}
[[nodiscard]] inline Decimal divide(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(divide, context, a, b);
}
[[nodiscard]] inline Decimal divide_integer(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(divide_integer, context, a, b);
}
[[nodiscard]] inline Decimal remainder(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(remainder, context, a, b);
}
[[nodiscard]] inline Decimal remainder_near(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(remainder_near, context, a, b);
}
[[nodiscard]] inline Decimal abs(const Decimal& x, Context& context) {
  return detail::fresh(abs, context, x);
}
[[nodiscard]] inline Decimal plus(const Decimal& x, Context& context) {
  return detail::fresh(plus, context, x);
}
[[nodiscard]] inline Decimal minus(const Decimal& x, Context& context) {
  return detail::fresh(minus, context, x);
}

[[nodiscard]] inline Decimal sqrt(const Decimal& x, Context& context) {
  return detail::fresh(sqrt, context, x);
}
[[nodiscard]] inline Decimal exp(const Decimal& x, Context& context) {
  return detail::fresh(exp, context, x);
}
[[nodiscard]] inline Decimal ln(const Decimal& x, Context& context) {
  return detail::fresh(ln, context, x);
}
[[nodiscard]] inline Decimal log10(const Decimal& x, Context& context) {
  return detail::fresh(log10, context, x);
}
[[nodiscard]] inline Decimal power(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(power, context, a, b);
}
[[nodiscard]] inline Decimal power_mod(const Decimal& a, const Decimal& b, const Decimal& c,
                                       Context& context) {
  return detail::fresh(power_mod, context, a, b, c);
}

[[nodiscard]] inline Decimal quantize(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(quantize, context, a, b);
}
[[nodiscard]] inline Decimal rescale(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(rescale, context, a, b);
}
[[nodiscard]] inline Decimal to_integral_exact(const Decimal& x, Context& context) {
  return detail::fresh(to_integral_exact, context, x);
}
[[nodiscard]] inline Decimal to_integral(const Decimal& x, Context& context) {
  return detail::fresh(to_integral, context, x);
}
[[nodiscard]] inline Decimal reduce(const Decimal& x, Context& context) {
  return detail::fresh(reduce, context, x);
}
[[nodiscard]] inline Decimal trim(const Decimal& x, Context& context) {
  return detail::fresh(trim, context, x);
}
[[nodiscard]] inline Decimal scaleb(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(scaleb, context, a, b);
}
[[nodiscard]] inline Decimal logb(const Decimal& x, Context& context) {
  return detail::fresh(logb, context, x);
}

[[nodiscard]] inline Decimal compare(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(compare, context, a, b);
}
[[nodiscard]] inline Decimal compare_signal(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(compare_signal, context, a, b);
}
[[nodiscard]] inline Decimal compare_total(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(compare_total, context, a, b);
}
[[nodiscard]] inline Decimal compare_total_magnitude(const Decimal& a, const Decimal& b,
                                                     Context& context) {
  return detail::fresh(compare_total_magnitude, context, a, b);
}
[[nodiscard]] inline Decimal max(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(max, context, a, b);
}
[[nodiscard]] inline Decimal max_magnitude(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(max_magnitude, context, a, b);
}
[[nodiscard]] inline Decimal min(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(min, context, a, b);
}
[[nodiscard]] inline Decimal min_magnitude(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(min_magnitude, context, a, b);
}

[[nodiscard]] inline Decimal next_minus(const Decimal& x, Context& context) {
  return detail::fresh(next_minus, context, x);
}
[[nodiscard]] inline Decimal next_plus(const Decimal& x, Context& context) {
  return detail::fresh(next_plus, context, x);
}
[[nodiscard]] inline Decimal next_toward(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(next_toward, context, a, b);
}

[[nodiscard]] inline Decimal logical_and(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(logical_and, context, a, b);
}
[[nodiscard]] inline Decimal logical_or(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(logical_or, context, a, b);
}
[[nodiscard]] inline Decimal logical_xor(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(logical_xor, context, a, b);
}
[[nodiscard]] inline Decimal invert(const Decimal& x, Context& context) {
  return detail::fresh(invert, context, x);
}
[[nodiscard]] inline Decimal shift(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(shift, context, a, b);
}
[[nodiscard]] inline Decimal rotate(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(rotate, context, a, b);
}

[[nodiscard]] inline Decimal canonical(const Decimal& x, Context& context) {
  return detail::fresh(canonical, context, x);
}
[[nodiscard]] inline Decimal copy(const Decimal& x, Context& context) {
  return detail::fresh(copy, context, x);
}
[[nodiscard]] inline Decimal copy_abs(const Decimal& x, Context& context) {
  return detail::fresh(copy_abs, context, x);
}
[[nodiscard]] inline Decimal copy_negate(const Decimal& x, Context& context) {
  return detail::fresh(copy_negate, context, x);
}
[[nodiscard]] inline Decimal copy_sign(const Decimal& a, const Decimal& b, Context& context) {
  return detail::fresh(copy_sign, context, a, b);
}

}  // namespace decadic
