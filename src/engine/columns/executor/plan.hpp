#pragma once

// What an operation comes to on the stored integers.

#include <algorithm>

#include "engine/columns/executor/block.hpp"

namespace decadic::columns::internal {

/// `copy` takes one operand, and may change its sign.
enum class Operation { add, subtract, multiply, divide, remainder, copy };

constexpr bool is_sum(Operation what) {
  return what == Operation::add || what == Operation::subtract || what == Operation::copy;
}

constexpr bool is_division(Operation what) {
  return what == Operation::divide || what == Operation::remainder;
}

/// visit(what), where `what` is the operation as a compile-time constant.
template <int Index = 0, class Visit>
auto with_operation(Operation operation, Visit visit) {
  constexpr auto what = static_cast<Operation>(Index);
  if constexpr (what != Operation::copy) {
    if (operation != what) return with_operation<Index + 1>(operation, visit);
  }
  return visit(std::integral_constant<Operation, what>{});
}

/// What every value of a result must meet.
struct Fit {
  int precision;
  int scale;
  std::size_t bytes;
  Rounding mode;
  bool may_round;

  /// Throws if the mode is none of the eight.
  Fit(Type type, std::optional<Rounding> rounding);
};

/// n such that 10^count <= 2^n.
constexpr int bits_of_power(int count) { return count == 0 ? 0 : (count * 3402 >> 10) + 1; }

/// The result is round(operation(a * 10^shift_a, b * 10^shift_b) / 10^drop) * 10^raise. A product
/// has no shifts, and a quotient, which rounds itself, no drop.
struct Plan {
  Operation operation;
  int shift_a = 0;
  int shift_b = 0;
  int drop = 0;
  int raise = 0;
  /// Whether a copy is negated where it is negative, and then everywhere.
  bool clears_sign = false;
  bool flips_sign = false;

  /// For operands at these scales, rounded to `places` and stored at `scale`, which is not less.
  constexpr Plan(Operation what, int scale_a, int scale_b, int places, int scale)
      : operation(what), raise(scale - places) {
    if (what == Operation::multiply) {
      drop = std::max(scale_a + scale_b - places, 0);
      raise += std::max(places - scale_a - scale_b, 0);
    } else if (what == Operation::divide) {
      shift_a = std::max(places - scale_a + scale_b, 0);
      shift_b = std::max(scale_a - scale_b - places, 0);
    } else {
      const int common = std::max({scale_a, what == Operation::copy ? scale_a : scale_b, places});
      shift_a = common - scale_a;
      shift_b = what == Operation::copy ? 0 : common - scale_b;
      drop = common - places;
    }
  }

  /// n such that nothing before the drop exceeds 2^n, if the operands do not exceed 2^a and 2^b.
  constexpr int bits(int a, int b) const {
    if (operation == Operation::multiply) return a + b;
    return std::max(a + bits_of_power(shift_a), b + bits_of_power(shift_b)) + is_sum(operation);
  }
};

/// How a comparison's answer follows from a - b.
enum class Relation { less, equal };

}  // namespace decadic::columns::internal
