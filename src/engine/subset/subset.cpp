// The specification's subset arithmetic (its appendix A, after ANSI X3.274). Each operation rounds
// its operands, runs extended operations quietly, and then simplifies the result.

#include "decadic/by_value.hpp"
#include "decadic/operators.hpp"
#include "decadic/text.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/elementary/legacy.hpp"

namespace decadic::detail {
namespace {

using Operands = std::array<Decimal, 3>;

/// An integer power that needs more digits than this overflows.
constexpr I64 most_working_digits = 999'999'999;

constexpr Conditions underflowed{Condition::underflow, Condition::subnormal, Condition::inexact,
                                 Condition::rounded};

Settings as_extended(Settings settings) {
  settings.extended = true;
  return settings;
}

/// For steps whose results are not yet the operation's.
Settings unbounded(I64 precision, Rounding mode) {
  return {.precision = precision, .rounding = mode, .emin = -max_exponent, .emax = max_exponent};
}

/// Runs `function` on a quiet context, and collects what it raises.
template <class Function>
Answer under(const Settings& settings, Function function) {
  Context context = quiet(settings);
  Decimal value = function(context);
  return {std::move(value), context.flags()};
}

Decimal signed_as(bool negative, const Decimal& x) {
  return shared(fields_of(x).with_sign(negative));
}

Answer refused(Condition cause = Condition::invalid_operation) {
  return {Decimal::nan(), cause | Condition::invalid_operation};
}

/// The last step of a longer calculation.
Answer rounded(const Answer& x, const Settings& settings) {
  Answer answer = under(settings, [&](Context& context) { return plus(x.value, context); });
  answer.raised |= x.raised;
  return answer;
}

Decimal rounded_operand(const Decimal& x, Settings settings, Conditions& raised) {
  if (!is_finite(x) || x.digits() <= settings.precision) return x;
  settings.emin = -max_exponent;
  settings.clamp = false;
  Answer answer = rounded({x, {}}, settings);
  raised |= answer.raised;
  if (answer.raised.has(Condition::inexact)) raised |= Condition::lost_digits;
  return std::move(answer.value);
}

Decimal extended(Operation operation, const Operands& operands, Context& context) {
  const auto& [a, b, c] = operands;
  switch (operation) {
    case Operation::abs: return abs(a, context);
    case Operation::plus: return plus(a, context);
    case Operation::minus: return minus(a, context);
    case Operation::add: return add(a, b, context);
    case Operation::subtract: return subtract(a, b, context);
    case Operation::multiply: return multiply(a, b, context);
    case Operation::fma: return fma(a, b, c, context);
    case Operation::divide: return divide(a, b, context);
    case Operation::divide_integer: return divide_integer(a, b, context);
    case Operation::remainder: return remainder(a, b, context);
    case Operation::remainder_near: return remainder_near(a, b, context);
    case Operation::sqrt: return sqrt(a, context);
    case Operation::exp: return exp(a, context);
    case Operation::ln: return ln(a, context);
    case Operation::log10: return log10(a, context);
    case Operation::power: return power(a, b, context);
    case Operation::quantize: return quantize(a, b, context);
    case Operation::rescale: return rescale(a, b, context);
    case Operation::to_integral: return to_integral(a, context);
    case Operation::to_integral_exact: return to_integral_exact(a, context);
    case Operation::reduce: return reduce(a, context);
    case Operation::trim: return trim(a, context);
    case Operation::compare: return compare(a, b, context);
    case Operation::compare_total: return compare_total(a, b, context);
    case Operation::max: return max(a, b, context);
    case Operation::max_magnitude: return max_magnitude(a, b, context);
    case Operation::min: return min(a, b, context);
    case Operation::min_magnitude: return min_magnitude(a, b, context);
  }
  return Decimal::nan();
}

Answer extended(Operation operation, const Operands& operands, const Settings& settings) {
  return under(settings, [&](Context& context) { return extended(operation, operands, context); });
}

/// The precision counts from the larger operand's leading digit, even if that digit cancels.
Answer subset_sum(const Decimal& a, const Decimal& b, const Settings& settings) {
  if (is_zero(a) || is_zero(b)) return rounded({is_zero(a) ? b : a, {}}, settings);
  const I64 top = std::max(adjusted(a), adjusted(b));
  const I64 last = top - settings.precision + 1;
  // A sum rounded by zero_five_up can be rounded again, to fewer digits, as if it were exact.
  Context context = quiet(unbounded(settings.precision, Rounding::zero_five_up));
  const Decimal sum = add(a, b, context);
  if (sum.exponent() >= last) return extended(Operation::add, {a, b}, settings);
  return rounded(
      extended(Operation::rescale, {sum, last}, unbounded(settings.precision, settings.rounding)),
      settings);
}

/// The extended operation, with the legacy limit on precision raised to the subset's.
Answer subset_function(Operation operation, const Operands& operands, Settings settings) {
  constexpr I64 legacy_precision = 99'999'999;
  if (settings.legacy_limits) {
    Settings trial = settings;
    if (settings.precision <= legacy_precision) trial.precision = 1;
    Answer answer = extended(operation, operands, trial);
    if (answer.raised.has(Condition::invalid_operation)) return answer;
    settings.legacy_limits = false;
  }
  const bool logarithm = operation == Operation::ln || operation == Operation::log10;
  if (logarithm && is_zero(operands[0])) return refused();
  Settings guarded = settings;
  guarded.precision = std::min(settings.precision + 3, max_precision);
  if (operation == Operation::ln) {
    // It is rounded twice, the second time in the context's mode.
    return rounded(extended(operation, operands, guarded), settings);
  }
  Answer answer = extended(operation, operands, settings);
  // An underflow counts as clamped only if the guard digits vanish too.
  const bool vanished = answer.raised.has(Condition::clamped) && is_zero(answer.value);
  return vanished ? extended(operation, operands, guarded) : answer;
}

/// Left to right by squaring, with the reciprocal last. Needs n != 0.
Decimal repeated_product(const Decimal& x, I64 n, Context& context) {
  const U64 count = std::abs(n);
  Decimal result = x;
  for (int bit = top_bit(count); bit-- != 0;) {
    multiply(result, result, result, context);
    if ((count >> bit & 1) != 0) multiply(result, result, x, context);
  }
  return n < 0 ? divide(1, result, context) : result;
}

Answer subset_power(const Operands& operands, const Settings& settings) {
  const Decimal& base = operands[0];
  if (is_zero(operands[1])) return {1, {}};
  if (is_zero(base)) return is_signed(operands[1]) ? refused() : Answer{};
  const std::optional<I64> n = legacy_count(operands[1]);
  if (!n) return subset_function(Operation::power, operands, settings);
  Settings working = unbounded(settings.precision + Decimal(*n).digits() + 1, Rounding::half_even);
  if (working.precision > most_working_digits) return {Decimal::nan(), Condition::overflow};
  working.extended = false;
  const Answer product =
      under(working, [&](Context& context) { return repeated_product(base, *n, context); });
  if (product.raised.has({Condition::overflow, Condition::underflow})) {
    return extended(Operation::power, operands, settings);
  }
  return rounded(product, settings);
}

/// There are no subnormal numbers, so there are no exponents below emin to ask for.
Answer subset_quantize(Operation operation, const Operands& operands, const Settings& settings) {
  Answer answer = extended(operation, operands, settings);
  if (is_finite(answer.value) && answer.value.exponent() < settings.emin) return refused();
  return answer;
}

/// The result and conditions by the subset's rules, before they are simplified.
Answer computed(Operation operation, const Operands& operands, const Settings& settings) {
  const auto& [a, b, c] = operands;
  if (operation == Operation::fma) return refused();
  if (!is_finite(a) || !is_finite(b)) return extended(operation, operands, settings);
  switch (operation) {
    case Operation::add: return subset_sum(a, b, settings);
    case Operation::subtract: return subset_sum(a, signed_as(!is_signed(b), b), settings);
    case Operation::exp:
    case Operation::ln:
    case Operation::log10: return subset_function(operation, operands, settings);
    case Operation::power: return subset_power(operands, settings);
    case Operation::quantize:
    case Operation::rescale: return subset_quantize(operation, operands, settings);
    // On a tie the first operand wins.
    case Operation::max:
    case Operation::min: return extended(operation, {a, a == b ? a : b}, settings);
    case Operation::max_magnitude:
    case Operation::min_magnitude:
      return extended(operation, {a, a == signed_as(is_signed(a), b) ? a : b}, settings);
    default: return extended(operation, operands, settings);
  }
}

template <class... Listed>
constexpr bool is_among(Operation operation, Listed... listed) {
  return ((operation == listed) || ...);
}

/// Subnormal results become zero, and zero has no sign and no exponent.
void flush_to_zero(Answer& answer) {
  if (answer.raised.has(Condition::subnormal)) answer = {0, answer.raised | underflowed};
  if (is_zero(answer.value)) answer = {0, answer.raised - Condition::clamped};
}

void simplify(Answer& answer, Operation operation, const Settings& settings) {
  using enum Operation;
  Decimal& x = answer.value;
  if (is_among(operation, quantize, rescale)) {
    if (is_zero(x)) x = signed_as(false, x);
    return;
  }
  const Conditions clamped = answer.raised & Condition::clamped;
  flush_to_zero(answer);
  if (operation == exp) answer.raised |= clamped;
  if (!is_finite(x) || is_among(operation, reduce, trim, to_integral, to_integral_exact, sqrt)) {
    return;
  }
  Context context = quiet(unbounded(settings.precision, settings.rounding));
  if (x.exponent() > 0 && adjusted(x) < settings.precision) decadic::quantize(x, x, 1, context);
  if (is_among(operation, divide, power)) decadic::trim(x, x, context);
}

}  // namespace

void subset_operation(Operation operation, Decimal& result,
                      std::initializer_list<const Decimal*> operands, Context& context) {
  using enum Operation;
  const Settings settings = as_extended(context.settings());
  const bool any_length = is_among(operation, fma, trim, to_integral, to_integral_exact);
  Conditions lost;
  Operands prepared;
  std::transform(operands.begin(), operands.end(), prepared.begin(), [&](const Decimal* x) {
    return any_length ? *x : rounded_operand(*x, settings, lost);
  });
  // Rounding must not turn a fraction into an exponent.
  const bool bad_scale =
      operation == rescale && is_finite(prepared[1]) && !is_integer(*operands.begin()[1]);
  Answer answer = bad_scale ? refused() : computed(operation, prepared, settings);
  simplify(answer, operation, settings);
  answer.raised |= lost;
  deliver(result, std::move(answer), context);
}

void subset_parse(Decimal& result, std::string_view text, Context& context) {
  Answer answer =
      under(as_extended(context.settings()), [&](Context& inner) { return parse(text, inner); });
  if (!is_finite(answer.value) && !answer.raised.has(Condition::overflow)) {
    answer = refused(Condition::conversion_syntax);
  }
  flush_to_zero(answer);
  deliver(result, std::move(answer), context);
}

}  // namespace decadic::detail
