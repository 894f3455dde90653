// The specification's operations.

#include "decadic/operations.hpp"

#include "engine/c/bridge.hpp"

using decadic::c::run;

decadic_status decadic_add(decadic_decimal* result, const decadic_decimal* a,
                           const decadic_decimal* b, decadic_context* context) {
  return run<decadic::add>(result, context, a, b);
}
decadic_status decadic_subtract(decadic_decimal* result, const decadic_decimal* a,
                                const decadic_decimal* b, decadic_context* context) {
  return run<decadic::subtract>(result, context, a, b);
}
decadic_status decadic_multiply(decadic_decimal* result, const decadic_decimal* a,
                                const decadic_decimal* b, decadic_context* context) {
  return run<decadic::multiply>(result, context, a, b);
}
decadic_status decadic_fma(decadic_decimal* result, const decadic_decimal* a,
                           const decadic_decimal* b, const decadic_decimal* c,
                           decadic_context* context) {
  return run<decadic::fma>(result, context, a, b, c);
}
decadic_status decadic_divide(decadic_decimal* result, const decadic_decimal* a,
                              const decadic_decimal* b, decadic_context* context) {
  return run<decadic::divide>(result, context, a, b);
}
decadic_status decadic_divide_integer(decadic_decimal* result, const decadic_decimal* a,
                                      const decadic_decimal* b, decadic_context* context) {
  return run<decadic::divide_integer>(result, context, a, b);
}
decadic_status decadic_remainder(decadic_decimal* result, const decadic_decimal* a,
                                 const decadic_decimal* b, decadic_context* context) {
  return run<decadic::remainder>(result, context, a, b);
}
decadic_status decadic_remainder_near(decadic_decimal* result, const decadic_decimal* a,
                                      const decadic_decimal* b, decadic_context* context) {
  return run<decadic::remainder_near>(result, context, a, b);
}
decadic_status decadic_abs(decadic_decimal* result, const decadic_decimal* x,
                           decadic_context* context) {
  return run<decadic::abs>(result, context, x);
}
decadic_status decadic_plus(decadic_decimal* result, const decadic_decimal* x,
                            decadic_context* context) {
  return run<decadic::plus>(result, context, x);
}
decadic_status decadic_minus(decadic_decimal* result, const decadic_decimal* x,
                             decadic_context* context) {
  return run<decadic::minus>(result, context, x);
}
decadic_status decadic_sqrt(decadic_decimal* result, const decadic_decimal* x,
                            decadic_context* context) {
  return run<decadic::sqrt>(result, context, x);
}
decadic_status decadic_exp(decadic_decimal* result, const decadic_decimal* x,
                           decadic_context* context) {
  return run<decadic::exp>(result, context, x);
}
decadic_status decadic_ln(decadic_decimal* result, const decadic_decimal* x,
                          decadic_context* context) {
  return run<decadic::ln>(result, context, x);
}
decadic_status decadic_log10(decadic_decimal* result, const decadic_decimal* x,
                             decadic_context* context) {
  return run<decadic::log10>(result, context, x);
}
decadic_status decadic_power(decadic_decimal* result, const decadic_decimal* a,
                             const decadic_decimal* b, decadic_context* context) {
  return run<decadic::power>(result, context, a, b);
}
decadic_status decadic_power_mod(decadic_decimal* result, const decadic_decimal* a,
                                 const decadic_decimal* b, const decadic_decimal* c,
                                 decadic_context* context) {
  return run<decadic::power_mod>(result, context, a, b, c);
}
decadic_status decadic_quantize(decadic_decimal* result, const decadic_decimal* a,
                                const decadic_decimal* b, decadic_context* context) {
  return run<decadic::quantize>(result, context, a, b);
}
decadic_status decadic_rescale(decadic_decimal* result, const decadic_decimal* a,
                               const decadic_decimal* b, decadic_context* context) {
  return run<decadic::rescale>(result, context, a, b);
}
decadic_status decadic_to_integral_exact(decadic_decimal* result, const decadic_decimal* x,
                                         decadic_context* context) {
  return run<decadic::to_integral_exact>(result, context, x);
}
decadic_status decadic_to_integral(decadic_decimal* result, const decadic_decimal* x,
                                   decadic_context* context) {
  return run<decadic::to_integral>(result, context, x);
}
decadic_status decadic_reduce(decadic_decimal* result, const decadic_decimal* x,
                              decadic_context* context) {
  return run<decadic::reduce>(result, context, x);
}
decadic_status decadic_trim(decadic_decimal* result, const decadic_decimal* x,
                            decadic_context* context) {
  return run<decadic::trim>(result, context, x);
}
decadic_status decadic_scaleb(decadic_decimal* result, const decadic_decimal* a,
                              const decadic_decimal* b, decadic_context* context) {
  return run<decadic::scaleb>(result, context, a, b);
}
decadic_status decadic_logb(decadic_decimal* result, const decadic_decimal* x,
                            decadic_context* context) {
  return run<decadic::logb>(result, context, x);
}
decadic_status decadic_compare(decadic_decimal* result, const decadic_decimal* a,
                               const decadic_decimal* b, decadic_context* context) {
  return run<decadic::compare>(result, context, a, b);
}
decadic_status decadic_compare_signal(decadic_decimal* result, const decadic_decimal* a,
                                      const decadic_decimal* b, decadic_context* context) {
  return run<decadic::compare_signal>(result, context, a, b);
}
decadic_status decadic_compare_total(decadic_decimal* result, const decadic_decimal* a,
                                     const decadic_decimal* b, decadic_context* context) {
  return run<decadic::compare_total>(result, context, a, b);
}
decadic_status decadic_compare_total_magnitude(decadic_decimal* result, const decadic_decimal* a,
                                               const decadic_decimal* b, decadic_context* context) {
  return run<decadic::compare_total_magnitude>(result, context, a, b);
}
decadic_status decadic_max(decadic_decimal* result, const decadic_decimal* a,
                           const decadic_decimal* b, decadic_context* context) {
  return run<decadic::max>(result, context, a, b);
}
decadic_status decadic_max_magnitude(decadic_decimal* result, const decadic_decimal* a,
                                     const decadic_decimal* b, decadic_context* context) {
  return run<decadic::max_magnitude>(result, context, a, b);
}
decadic_status decadic_min(decadic_decimal* result, const decadic_decimal* a,
                           const decadic_decimal* b, decadic_context* context) {
  return run<decadic::min>(result, context, a, b);
}
decadic_status decadic_min_magnitude(decadic_decimal* result, const decadic_decimal* a,
                                     const decadic_decimal* b, decadic_context* context) {
  return run<decadic::min_magnitude>(result, context, a, b);
}
decadic_status decadic_next_minus(decadic_decimal* result, const decadic_decimal* x,
                                  decadic_context* context) {
  return run<decadic::next_minus>(result, context, x);
}
decadic_status decadic_next_plus(decadic_decimal* result, const decadic_decimal* x,
                                 decadic_context* context) {
  return run<decadic::next_plus>(result, context, x);
}
decadic_status decadic_next_toward(decadic_decimal* result, const decadic_decimal* a,
                                   const decadic_decimal* b, decadic_context* context) {
  return run<decadic::next_toward>(result, context, a, b);
}
decadic_status decadic_logical_and(decadic_decimal* result, const decadic_decimal* a,
                                   const decadic_decimal* b, decadic_context* context) {
  return run<decadic::logical_and>(result, context, a, b);
}
decadic_status decadic_logical_or(decadic_decimal* result, const decadic_decimal* a,
                                  const decadic_decimal* b, decadic_context* context) {
  return run<decadic::logical_or>(result, context, a, b);
}
decadic_status decadic_logical_xor(decadic_decimal* result, const decadic_decimal* a,
                                   const decadic_decimal* b, decadic_context* context) {
  return run<decadic::logical_xor>(result, context, a, b);
}
decadic_status decadic_invert(decadic_decimal* result, const decadic_decimal* x,
                              decadic_context* context) {
  return run<decadic::invert>(result, context, x);
}
decadic_status decadic_shift(decadic_decimal* result, const decadic_decimal* a,
                             const decadic_decimal* b, decadic_context* context) {
  return run<decadic::shift>(result, context, a, b);
}
decadic_status decadic_rotate(decadic_decimal* result, const decadic_decimal* a,
                              const decadic_decimal* b, decadic_context* context) {
  return run<decadic::rotate>(result, context, a, b);
}
decadic_status decadic_canonical(decadic_decimal* result, const decadic_decimal* x,
                                 decadic_context* context) {
  return run<decadic::canonical>(result, context, x);
}
decadic_status decadic_copy(decadic_decimal* result, const decadic_decimal* x,
                            decadic_context* context) {
  return run<decadic::copy>(result, context, x);
}
decadic_status decadic_copy_abs(decadic_decimal* result, const decadic_decimal* x,
                                decadic_context* context) {
  return run<decadic::copy_abs>(result, context, x);
}
decadic_status decadic_copy_negate(decadic_decimal* result, const decadic_decimal* x,
                                   decadic_context* context) {
  return run<decadic::copy_negate>(result, context, x);
}
decadic_status decadic_copy_sign(decadic_decimal* result, const decadic_decimal* a,
                                 const decadic_decimal* b, decadic_context* context) {
  return run<decadic::copy_sign>(result, context, a, b);
}
