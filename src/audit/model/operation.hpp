#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace decadic::audit {

/// Indexes `operations`.
// clang-format off
enum class Operation : std::uint8_t {
  apply, to_sci, to_eng,
  abs, plus, minus, add, subtract, multiply, fma, divide, divide_integer, remainder, remainder_near,
  sqrt, exp, ln, log10, power, power_mod,
  quantize, rescale, reduce, trim, to_integral, to_integral_exact, scaleb, logb, same_quantum,
  compare, compare_signal, compare_total, compare_total_magnitude, less,
  max, max_magnitude, min, min_magnitude, next_minus, next_plus, next_toward,
  logical_and, logical_or, logical_xor, invert, shift, rotate,
  canonical, copy, copy_abs, copy_negate, copy_sign, number_class,
  is_canonical, is_finite, is_infinite, is_nan, is_normal, is_qnan, is_signed, is_snan,
  is_subnormal, is_zero,
  round_to_places, multiply_to_places, divide_to_places,
};
// clang-format on

/// How operands reach an operation.
enum class OperandKind : std::uint8_t {
  exact,    ///< Converted without rounding, limits or conditions.
  rounded,  ///< Converted under the context; the conversion's conditions count.
};

enum class ResultKind : std::uint8_t { number, text, truth };

/// The family of operands that exercises an operation.
// clang-format off
enum class Domain : std::uint8_t {
  any, conversion, sum, product, fused, quotient, integer_quotient, root, exponential, logarithm,
  power, modular, quantum, exponent, integral, ordering, neighbour, logical, digit_shift,
  places,  ///< The last operand counts decimal places: an integer of at most nine digits.
};
// clang-format on

struct OperationInfo {
  Operation operation;
  std::string_view name;   ///< As in `.decTest` files, in lower case.
  std::string_view alias;  ///< Another accepted spelling, or empty.
  int arity;
  Domain domain;
  ResultKind result = ResultKind::number;
  OperandKind operands = OperandKind::exact;
};

inline constexpr auto operations = [] {
  using O = Operation;
  using D = Domain;
  using enum ResultKind;
  return std::to_array<OperationInfo>({
      {O::apply, "apply", "parse", 1, D::conversion, number, OperandKind::rounded},
      {O::to_sci, "tosci", "print", 1, D::conversion, text, OperandKind::rounded},
      {O::to_eng, "toeng", "", 1, D::conversion, text, OperandKind::rounded},
      {O::abs, "abs", "", 1, D::any},
      {O::plus, "plus", "", 1, D::any},
      {O::minus, "minus", "", 1, D::any},
      {O::add, "add", "", 2, D::sum},
      {O::subtract, "subtract", "", 2, D::sum},
      {O::multiply, "multiply", "", 2, D::product},
      {O::fma, "fma", "", 3, D::fused},
      {O::divide, "divide", "", 2, D::quotient},
      {O::divide_integer, "divideint", "", 2, D::integer_quotient},
      {O::remainder, "remainder", "", 2, D::integer_quotient},
      {O::remainder_near, "remaindernear", "", 2, D::integer_quotient},
      {O::sqrt, "squareroot", "sqrt", 1, D::root},
      {O::exp, "exp", "", 1, D::exponential},
      {O::ln, "ln", "", 1, D::logarithm},
      {O::log10, "log10", "", 1, D::logarithm},
      {O::power, "power", "", 2, D::power},
      {O::power_mod, "powmod", "power", 3, D::modular},
      {O::quantize, "quantize", "", 2, D::quantum},
      {O::rescale, "rescale", "", 2, D::exponent},
      {O::reduce, "reduce", "normalize", 1, D::any},
      {O::trim, "trim", "", 1, D::any},
      {O::to_integral, "tointegral", "", 1, D::integral},
      {O::to_integral_exact, "tointegralx", "", 1, D::integral},
      {O::scaleb, "scaleb", "", 2, D::exponent},
      {O::logb, "logb", "", 1, D::any},
      {O::same_quantum, "samequantum", "", 2, D::quantum, truth},
      {O::compare, "compare", "", 2, D::ordering},
      {O::compare_signal, "comparesig", "", 2, D::ordering},
      {O::compare_total, "comparetotal", "", 2, D::ordering},
      {O::compare_total_magnitude, "comparetotmag", "comparetotalmag", 2, D::ordering},
      {O::less, "less", "", 2, D::ordering, truth},  // A quiet `<`: false if either is a NaN.
      {O::max, "max", "", 2, D::ordering},
      {O::max_magnitude, "maxmag", "max_mag", 2, D::ordering},
      {O::min, "min", "", 2, D::ordering},
      {O::min_magnitude, "minmag", "min_mag", 2, D::ordering},
      {O::next_minus, "nextminus", "", 1, D::neighbour},
      {O::next_plus, "nextplus", "", 1, D::neighbour},
      {O::next_toward, "nexttoward", "", 2, D::neighbour},
      {O::logical_and, "and", "", 2, D::logical},
      {O::logical_or, "or", "", 2, D::logical},
      {O::logical_xor, "xor", "", 2, D::logical},
      {O::invert, "invert", "", 1, D::logical},
      {O::shift, "shift", "", 2, D::digit_shift},
      {O::rotate, "rotate", "", 2, D::digit_shift},
      {O::canonical, "canonical", "", 1, D::any},
      {O::copy, "copy", "", 1, D::any},
      {O::copy_abs, "copyabs", "", 1, D::any},
      {O::copy_negate, "copynegate", "", 1, D::any},
      {O::copy_sign, "copysign", "", 2, D::any},
      {O::number_class, "class", "", 1, D::any, text},
      {O::is_canonical, "iscanonical", "", 1, D::any, truth},
      {O::is_finite, "isfinite", "", 1, D::any, truth},
      {O::is_infinite, "isinfinite", "", 1, D::any, truth},
      {O::is_nan, "isnan", "", 1, D::any, truth},
      {O::is_normal, "isnormal", "", 1, D::any, truth},
      {O::is_qnan, "isqnan", "", 1, D::any, truth},
      {O::is_signed, "issigned", "", 1, D::any, truth},
      {O::is_snan, "issnan", "", 1, D::any, truth},
      {O::is_subnormal, "issubnormal", "", 1, D::any, truth},
      {O::is_zero, "iszero", "", 1, D::any, truth},
      // Not in the specification: the exact result, rounded once as `quantize` would.
      {O::round_to_places, "roundplaces", "round_to_places", 2, D::places},
      {O::multiply_to_places, "multiplyplaces", "multiply_to_places", 3, D::places},
      {O::divide_to_places, "divideplaces", "divide_to_places", 3, D::places},
  });
}();

constexpr const OperationInfo& info(Operation operation) {
  return operations[static_cast<std::size_t>(operation)];
}

static_assert(std::ranges::all_of(operations, [](const OperationInfo& entry) {
  return &info(entry.operation) == &entry;
}));

/// The operation spelt `name` (in lower case) that takes `arity` operands, or any number if absent.
constexpr std::optional<Operation> find_operation(std::string_view name,
                                                  std::optional<int> arity = std::nullopt) {
  for (const OperationInfo& entry : operations) {
    const bool named = entry.name == name || (entry.alias == name && !name.empty());
    if (named && arity.value_or(entry.arity) == entry.arity) return entry.operation;
  }
  return std::nullopt;
}

}  // namespace decadic::audit
