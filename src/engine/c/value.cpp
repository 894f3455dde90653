// Keeping values, and asking about them.

#include "decadic/convert.hpp"
#include "decadic/hash.hpp"
#include "decadic/operators.hpp"
#include "engine/c/bridge.hpp"

using decadic::c::value_of;

namespace {

/// Out of line, so that the comparison of words, which a sort waits on, needs no frame.
[[gnu::noinline]] int order_of_any(const decadic::Decimal& a, const decadic::Decimal& b) {
  const std::partial_ordering order = partial_order(a, b);
  if (order == std::partial_ordering::unordered) return DECADIC_UNORDERED;
  return std::is_gt(order) - std::is_lt(order);
}

}  // namespace

void decadic_clear(decadic_decimal* x) { value_of(x) = {}; }
void decadic_assign(decadic_decimal* result, const decadic_decimal* x) {
  value_of(result) = value_of(x);
}

bool decadic_is_finite(const decadic_decimal* x) { return is_finite(value_of(x)); }
bool decadic_is_infinite(const decadic_decimal* x) { return is_infinite(value_of(x)); }
bool decadic_is_nan(const decadic_decimal* x) { return is_nan(value_of(x)); }
bool decadic_is_qnan(const decadic_decimal* x) { return is_qnan(value_of(x)); }
bool decadic_is_snan(const decadic_decimal* x) { return is_snan(value_of(x)); }
bool decadic_is_signed(const decadic_decimal* x) { return is_signed(value_of(x)); }
bool decadic_is_zero(const decadic_decimal* x) { return is_zero(value_of(x)); }
bool decadic_is_canonical(const decadic_decimal* x) { return is_canonical(value_of(x)); }
bool decadic_is_normal(const decadic_decimal* x, const decadic_context* context) {
  return is_normal(value_of(x), *context);
}
bool decadic_is_subnormal(const decadic_decimal* x, const decadic_context* context) {
  return is_subnormal(value_of(x), *context);
}
const char* decadic_number_class(const decadic_decimal* x, const decadic_context* context) {
  return number_class(value_of(x), *context).data();
}
bool decadic_same_quantum(const decadic_decimal* a, const decadic_decimal* b) {
  return same_quantum(value_of(a), value_of(b));
}

int64_t decadic_exponent(const decadic_decimal* x) { return value_of(x).exponent(); }
int64_t decadic_digits(const decadic_decimal* x) { return value_of(x).digits(); }
void decadic_coefficient(decadic_decimal* result, const decadic_decimal* x) {
  value_of(result) = coefficient(value_of(x));
}

int decadic_order_of(const decadic_decimal* a, const decadic_decimal* b) {
  using namespace decadic::detail;
  const Fields& x = fields_of(value_of(a));
  const Fields& y = fields_of(value_of(b));
  if (!are_words(x, y)) return order_of_any(value_of(a), value_of(b));
  const I128 order = compare_words(x, y);
  return static_cast<int>(order >> 127) | (order != 0);
}
size_t decadic_hash(const decadic_decimal* x) { return hash_value(value_of(x)); }
