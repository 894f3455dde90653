// The specification's subset arithmetic (its appendix A, after ANSI X3.274). Each operation rounds
// its operands, runs extended operations quietly, and then simplifies the result.

#include "decadic/by_value.hpp"
#include "decadic/operators.hpp"
#include "decadic/text.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/elementary/legacy.hpp"

namespace decadic::detail {
namespace {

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

/// An operation and its operands, which the subset's rules run in extended arithmetic.
struct Call {
  Operation operation;
  const Extended& extended;
  Operands operands;

  Answer operator()(const Settings& settings) const {
    return under(settings, [this](Context& context) {
      Decimal value;
      extended(value, operands, context);
      return value;
    });
  }
};

/// The precision counts from the larger operand's leading digit, even if that digit cancels.
Answer subset_sum(const Decimal& a, const Decimal& b, const Settings& settings) {
  if (is_zero(a) || is_zero(b)) return rounded({is_zero(a) ? b : a, {}}, settings);
  const I64 top = std::max(adjusted(a), adjusted(b));
  const I64 last = top - settings.precision + 1;
  // A sum rounded by zero_five_up can be rounded again, to fewer digits, as if it were exact.
  Context context = quiet(unbounded(settings.precision, Rounding::zero_five_up));
  const Decimal sum = add(a, b, context);
  if (sum.exponent() >= last) {
    return under(settings, [&](Context& inner) { return add(a, b, inner); });
  }
  return rounded(under(unbounded(settings.precision, settings.rounding),
                       [&](Context& inner) { return rescale(sum, last, inner); }),
                 settings);
}

/// The extended operation, with the legacy limit on precision raised to the subset's.
Answer subset_function(const Call& call, Settings settings) {
  const Operation operation = call.operation;
  constexpr I64 legacy_precision = 99'999'999;
  if (settings.legacy_limits) {
    Settings trial = settings;
    if (settings.precision <= legacy_precision) trial.precision = 1;
    Answer answer = call(trial);
    if (answer.raised.has(Condition::invalid_operation)) return answer;
    settings.legacy_limits = false;
  }
  const bool logarithm = operation == Operation::ln || operation == Operation::log10;
  if (logarithm && is_zero(call.operands[0])) return refused();
  Settings guarded = settings;
  guarded.precision = std::min(settings.precision + 3, max_precision);
  if (operation == Operation::ln) {
    // It is rounded twice, the second time in the context's mode.
    return rounded(call(guarded), settings);
  }
  Answer answer = call(settings);
  // An underflow counts as clamped only if the guard digits vanish too.
  const bool vanished = answer.raised.has(Condition::clamped) && is_zero(answer.value);
  return vanished ? call(guarded) : answer;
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

Answer subset_power(const Call& call, const Settings& settings) {
  const Operands& operands = call.operands;
  const Decimal& base = operands[0];
  if (is_zero(operands[1])) return {1, {}};
  if (is_zero(base)) return is_signed(operands[1]) ? refused() : Answer{};
  const std::optional<I64> n = legacy_count(operands[1]);
  if (!n) return subset_function(call, settings);
  Settings working = unbounded(settings.precision + Decimal(*n).digits() + 1, Rounding::half_even);
  if (working.precision > most_working_digits) return {Decimal::nan(), Condition::overflow};
  working.extended = false;
  const Answer product =
      under(working, [&](Context& context) { return repeated_product(base, *n, context); });
  if (product.raised.has({Condition::overflow, Condition::underflow})) {
    return call(settings);
  }
  return rounded(product, settings);
}

/// There are no subnormal numbers, so there are no exponents below emin to ask for.
Answer subset_quantize(const Call& call, const Settings& settings) {
  Answer answer = call(settings);
  if (is_finite(answer.value) && answer.value.exponent() < settings.emin) return refused();
  return answer;
}

/// The result and conditions by the subset's rules, before they are simplified.
Answer computed(const Call& call, const Settings& settings) {
  const Operation operation = call.operation;
  const auto& [a, b, c] = call.operands;
  const Call tie{operation, call.extended, {a, a}};
  if (operation == Operation::fma) return refused();
  if (!is_finite(a) || !is_finite(b)) return call(settings);
  switch (operation) {
    case Operation::add: return subset_sum(a, b, settings);
    case Operation::subtract: return subset_sum(a, signed_as(!is_signed(b), b), settings);
    case Operation::exp:
    case Operation::ln:
    case Operation::log10: return subset_function(call, settings);
    case Operation::power: return subset_power(call, settings);
    case Operation::quantize:
    case Operation::rescale: return subset_quantize(call, settings);
    // On a tie the first operand wins.
    case Operation::max:
    case Operation::min: return (a == b ? tie : call)(settings);
    case Operation::max_magnitude:
    case Operation::min_magnitude: return (a == signed_as(is_signed(a), b) ? tie : call)(settings);
    default: return call(settings);
  }
}

template <class... Listed>
constexpr bool is_among(Operation operation, Listed... listed) {
  return ((operation == listed) || ...);
}

constexpr bool is_to_places(Operation operation) {
  using enum Operation;
  return is_among(operation, round_to_places, multiply_to_places, divide_to_places);
}

/// Whether the subset has no rule of its own for it.
constexpr bool is_as_extended(Operation operation) {
  using enum Operation;
  return is_among(operation, power_mod, scaleb, logb, compare_total_magnitude, next_minus,
                  next_plus, next_toward, logical_and, logical_or, logical_xor, invert, shift,
                  rotate);
}

/// Subnormal results become zero, and zero has no sign and no exponent.
void flush_to_zero(Answer& answer) {
  if (answer.raised.has(Condition::subnormal)) answer = {0, answer.raised | underflowed};
  if (is_zero(answer.value)) answer = {0, answer.raised - Condition::clamped};
}

void simplify(Answer& answer, Operation operation, const Settings& settings) {
  using enum Operation;
  Decimal& x = answer.value;
  if (is_among(operation, quantize, rescale) || is_to_places(operation)) {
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

Answer in_subset(Operation operation, const Extended& extended, const Operands& operands,
                 const Settings& subset) {
  using enum Operation;
  const Settings settings = as_extended(subset);
  Call call{operation, extended, operands};
  if (is_as_extended(operation)) return call(settings);
  Conditions lost;
  if (!is_among(operation, fma, trim, to_integral, to_integral_exact) && !is_to_places(operation)) {
    for (Decimal& x : call.operands) x = rounded_operand(x, settings, lost);
  }
  // Rounding must not turn a fraction into an exponent.
  const bool bad_scale =
      operation == rescale && is_finite(call.operands[1]) && !is_integer(operands[1]);
  Answer answer = bad_scale ? refused() : computed(call, settings);
  simplify(answer, operation, settings);
  answer.raised |= lost;
  return answer;
}

Answer parsed_in_subset(std::string_view text, const Settings& subset) {
  Answer answer = under(as_extended(subset), [&](Context& inner) { return parse(text, inner); });
  if (!is_finite(answer.value) && !answer.raised.has(Condition::overflow)) {
    answer = refused(Condition::conversion_syntax);
  }
  flush_to_zero(answer);
  return answer;
}

}  // namespace decadic::detail
