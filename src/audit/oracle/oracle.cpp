#include "audit/oracle/oracle.hpp"

#include <fmt/core.h>
#include <mpfr.h>

#include <algorithm>
#include <cstdlib>

#include "audit/oracle/operations.hpp"

namespace decadic::audit {
namespace oracle {
namespace {

/// Those that an operation does not use are zero.
using Operands = std::array<Value, 3>;

void require_supported(const Case& question) {
  const Context& context = question.context;
  if (!context.extended) throw Declined("subset arithmetic");
  const bool operand_encoded = std::ranges::any_of(
      question.used_operands(), [](const std::string& text) { return text.starts_with('#'); });
  if (operand_encoded || question.result_encoding != Encoding::none) throw Declined("an encoding");
  const Claim limits;
  if (context.precision < 1 || context.precision > limits.max_precision || context.emax < 0 ||
      context.emin > 0 || context.emax > limits.max_exponent ||
      context.emin < -limits.max_exponent) {
    throw Declined("a context out of range");
  }
}

/// The specification's to-number.
Value convert(State& state, std::string_view text) {
  std::optional<Value> x = read(text);
  if (!x || (x->nan() && x->coefficient != 0 && x->digits() > state.payload_digits())) {
    return state.fail(Condition::conversion_syntax);
  }
  return fit(state, std::move(*x));
}

Value exact_operand(std::string_view text) {
  std::optional<Value> x = read(text);
  if (!x) throw Declined("an operand that is not a number");
  if (std::abs(x->exponent) > exponent_cap / 2) throw Declined("an exponent out of range");
  return std::move(*x);
}

void require_places(const Value& x) {
  if (!x.finite() || x.exponent != 0 || x.digits() > 9) {
    throw Declined("places that are not an integer of at most nine digits");
  }
}

bool is_subnormal(const State& state, const Value& x) {
  return x.finite() && !x.zero() && x.adjusted() < state.emin;
}

std::string class_of(const State& state, const Value& x) {
  if (x.nan()) return x.kind == Kind::signaling_nan ? "sNaN" : "NaN";
  const std::string sign = x.negative ? "-" : "+";
  if (x.infinite()) return sign + "Infinity";
  if (x.zero()) return sign + "Zero";
  return sign + (is_subnormal(state, x) ? "Subnormal" : "Normal");
}

bool truth(const State& state, Operation operation, const Value& a, const Value& b) {
  using enum Operation;
  switch (operation) {
    case same_quantum: return oracle::same_quantum(a, b);
    case less: return !a.nan() && !b.nan() && oracle::compare(a, b) < 0;
    case is_canonical: return true;
    case is_finite: return a.finite();
    case is_infinite: return a.infinite();
    case is_nan: return a.nan();
    case is_normal: return a.finite() && !a.zero() && !oracle::is_subnormal(state, a);
    case is_qnan: return a.kind == Kind::quiet_nan;
    case is_signed: return a.negative;
    case is_snan: return a.kind == Kind::signaling_nan;
    case is_subnormal: return oracle::is_subnormal(state, a);
    case is_zero: return a.zero();
    default: throw Declined("an unknown operation");
  }
}

/// The operations that pass a NaN on, once none is left.
Value arithmetic(State& state, Operation operation, const Operands& operands) {
  using O = Operation;
  const auto& [a, b, c] = operands;
  switch (operation) {
    case O::abs: return fit(state, with_sign(a, false));
    case O::plus: return add(state, zero(false, a.exponent), a);
    case O::minus: return add(state, zero(false, a.exponent), with_sign(a, !a.negative));
    case O::add: return add(state, a, b);
    case O::subtract: return add(state, a, with_sign(b, !b.negative));
    case O::multiply: return multiply(state, a, b);
    case O::divide: return divide(state, a, b);
    case O::divide_integer: return divide_integer(state, a, b);
    case O::remainder: return remainder(state, a, b);
    case O::remainder_near: return remainder_near(state, a, b);
    case O::sqrt: return square_root(state, a);
    case O::exp: return exp(state, a);
    case O::ln: return ln(state, a);
    case O::log10: return log10(state, a);
    case O::power: return power(state, a, b);
    case O::power_mod: return power_modulo(state, a, b, c);
    case O::quantize: return quantize(state, a, b);
    case O::rescale: return rescale(state, a, b);
    case O::reduce: return reduce(state, a);
    case O::to_integral: return to_integral(state, a);
    case O::to_integral_exact: return to_integral_exact(state, a);
    case O::scaleb: return scaleb(state, a, b);
    case O::logb: return logb(state, a);
    case O::compare:
    case O::compare_signal: return integer(compare(a, b));
    case O::next_minus: return neighbour(state, a, true);
    case O::next_plus: return neighbour(state, a, false);
    case O::next_toward: return next_toward(state, a, b);
    case O::shift: return shift(state, a, b, false);
    case O::rotate: return shift(state, a, b, true);
    case O::round_to_places: return round_to_places(state, a, small_integer(b).value());
    case O::multiply_to_places: return multiply_to_places(state, a, b, small_integer(c).value());
    case O::divide_to_places: return divide_to_places(state, a, b, small_integer(c).value());
    default: throw Declined("an unknown operation");
  }
}

/// Begins with the operations that have rules of their own for NaNs.
Value number(State& state, Operation operation, const Operands& operands) {
  using O = Operation;
  const auto& [a, b, c] = operands;
  const auto pair = std::span(operands).first<2>();
  switch (operation) {
    case O::apply:
    case O::to_sci:
    case O::canonical:
    case O::copy: return a;
    case O::copy_abs: return with_sign(a, false);
    case O::copy_negate: return with_sign(a, !a.negative);
    case O::copy_sign: return with_sign(a, b.negative);
    case O::trim: return trim(a);
    case O::fma: return fused_multiply_add(state, operands);
    case O::compare_total: return integer(compare_total(a, b));
    case O::compare_total_magnitude:
      return integer(compare_total(with_sign(a, false), with_sign(b, false)));
    case O::max: return extreme(state, pair, 1, false);
    case O::min: return extreme(state, pair, -1, false);
    case O::max_magnitude: return extreme(state, pair, 1, true);
    case O::min_magnitude: return extreme(state, pair, -1, true);
    case O::logical_and:
    case O::logical_or:
    case O::logical_xor:
    case O::invert: return logical(state, operation, a, b);
    default: break;
  }
  const std::optional<Value> nan = propagate_nan(state, operands);
  if (!nan) return arithmetic(state, operation, operands);
  if (operation == O::compare_signal) state.raise({Condition::invalid_operation});
  return *nan;
}

std::string answer(State& state, const Case& question) {
  const OperationInfo& entry = info(question.operation);
  Operands operands;
  for (int i = 0; i < entry.arity; ++i) {
    const std::string& text = question.operands[i];
    operands[i] = entry.operands == OperandKind::exact ? exact_operand(text) : convert(state, text);
  }
  if (entry.domain == Domain::places) require_places(operands[entry.arity - 1]);
  if (entry.result == ResultKind::truth) {
    return truth(state, entry.operation, operands[0], operands[1]) ? "1" : "0";
  }
  if (entry.operation == Operation::number_class) return class_of(state, operands[0]);
  if (entry.operation == Operation::to_eng) return to_engineering(operands[0]);
  return to_scientific(number(state, entry.operation, operands));
}

}  // namespace

Outcome evaluate(const Case& question) {
  try {
    require_supported(question);
    State state{question.context};
    std::string result = answer(state, question);
    return {std::move(result), state.raised};
  } catch (const Declined& reason) {
    return {reason.what(), {}, Status::unsupported};
  }
}

}  // namespace oracle

Oracle::Oracle() {
  description_.name = "oracle";
  description_.version = fmt::format("GMP {}, MPFR {}", gmp_version, mpfr_get_version());
  description_.build = "exact integers and directed bounds";
  for (Claim& claim : description_.claims.by_operation) {
    claim.features =
        claim.features - EnumSet{Feature::encodings, Feature::subset, Feature::legacy_limits};
  }
}

void Oracle::evaluate(std::span<const Case> cases, std::span<Outcome> outcomes) {
  std::ranges::transform(cases, outcomes.begin(), oracle::evaluate);
}

}  // namespace decadic::audit
