// The functions that make a decimal from one or two. Each is a Plan, on one ladder of tiers.

#include "decadic/by_value.hpp"
#include "decadic/places.hpp"
#include "engine/columns/executor/general.hpp"
#include "engine/columns/executor/operands.hpp"
#include "engine/columns/executor/rows.hpp"

namespace decadic::columns {
namespace internal {
namespace {

template <Operation What, int N>
[[gnu::always_inline]] inline bool compute_row(const RowWriter<N>& writer, const Plan& plan,
                                               const Fit& fit, const Values& a, const Values& b,
                                               std::size_t row) {
  if constexpr (is_division(What)) {
    const auto [divisor, negative] = Signed<N>::of(shifted(b.at<N>(row), plan.shift_b));
    if (is_zero(divisor)) return false;
    auto x = Signed<N>::of(shifted(a.at<N>(row), plan.shift_a));
    if constexpr (What == Operation::divide) {
      x.negative ^= negative;
      return divide(x, divisor, fit) && writer.put(row, x, 0);
    }
    return writer.put(row, {divided(x.magnitude, divisor).remainder, x.negative}, plan.drop);
  } else if constexpr (What == Operation::multiply && N > 2) {
    return writer.put(row, product_at<N>(a, b, row), plan.drop);
  } else {
    Words<N> x = a.at<N>(row);
    if constexpr (What == Operation::multiply) {
      x = wrapped_product(x, b.at<N>(row));
    } else if constexpr (What == Operation::copy) {
      if (plan.clears_sign | plan.flips_sign) [[unlikely]]
        x = negated_if((plan.clears_sign & has_top_bit(x)) ^ plan.flips_sign, x);
      x = shifted(x, plan.shift_a);
    } else {
      x = shifted(x, plan.shift_a);
      carry_into<What == Operation::subtract>(x, shifted(b.at<N>(row), plan.shift_b));
    }
    return plan.drop == 0 ? writer.put(row, x) : writer.put(row, Signed<N>::of(x), plan.drop);
  }
}

/// The arguments are copies, so that a store cannot seem to change them.
template <Operation What, int N>
[[gnu::noinline, gnu::flatten]] Mask compute_rows(const Block& block, const Mask& rows,
                                                  const Plan plan, const Fit fit, const Values a,
                                                  const Values b) {
  const RowWriter<N> writer(block, fit, plan.raise);
  return declined_rows(
      rows, [&](std::size_t row) { return compute_row<What>(writer, plan, fit, a, b, row); });
}

/// Works the block in the first tier that holds it, and returns the rows that are left.
Mask compute_block(Block& block, const Plan& plan, const Fit& fit, Operands& operands) {
  const Values& a = operands.a.values();
  const Values& b = operands.b.values();
  Mask left{};
  const auto in_lanes = [&] { return kernel::compute_small(block, plan, fit, a, b); };
  const auto in_planes = [&] {
    return fit.bytes == 8 * static_cast<std::size_t>(a.words) &&
           kernel::add_planes(block, plan, a, b, fit.precision);
  };
  const auto in_rows = [&](auto n) {
    left = with_operation(plan.operation, [&](auto what) {
      return compute_rows<what, decltype(n)::value>(block, left, plan, fit, a, b);
    });
  };
  operands.work(block, plan, in_lanes, in_planes, [&](int x, int y) {
    left = kernel::suits_pairs(plan, fit, x, y) ? kernel::compute_medium(block, plan, fit, a, b)
                                                : block.valid;
    if (left == block.valid) {
      block.clear_nulls();
    } else {
      count_use(Tier::pairs);
    }
    return left == Mask{} || in_words(plan, x, y, 0, in_rows);
  });
  return left;
}

Decimal general_result(const Plan& plan, const Decimal& a, const Decimal& b, const Fit& fit) {
  Context context = roomy_context();
  switch (plan.operation) {
    case Operation::add: return decadic::add(a, b, context);
    case Operation::subtract: return decadic::subtract(a, b, context);
    case Operation::multiply: return decadic::multiply(a, b, context);
    case Operation::divide: return divide_to_places(a, b, fit.scale, fit.mode, context);
    case Operation::remainder: return decadic::remainder(a, b, context);
    default: return plan.clears_sign ? copy_abs(a) : plan.flips_sign ? copy_negate(a) : a;
  }
}

/// A copy has a zero for its second operand.
struct Call {
  Operation operation;
  const char* name;  ///< An operator, or for a copy a function, if any.
  std::optional<Rounding> rounding;
  Errors errors;
  std::optional<int> places{};
  bool clears_sign = false;
  bool flips_sign = false;

  Call(Operation what, const char* spelling, Options options)
      : operation(what),
        name(spelling),
        rounding(options.rounding.value_or(Rounding::half_even)),
        errors(options.errors) {}

  std::string described(const Decimal& a, const Decimal& b) const {
    if (operation != Operation::copy) return shown(a) + " " + name + " " + shown(b);
    return name == nullptr ? shown(a) : name + ("(" + shown(a) + ")");
  }
};

std::size_t compute(const Output& out, const Operand& a, const Operand& b, const Call& call) {
  const Operation operation = call.operation;
  Block block(rows_of(a, b), out);
  const Fit fit(out.type, call.rounding);
  const int places = call.places.value_or(fit.scale);
  Operands operands(a, b, operation != Operation::multiply && operation != Operation::divide,
                    block);
  Plan plan(operation, operands.a.scale(), operands.b.scale(), places, fit.scale);
  plan.clears_sign = call.clears_sign;
  plan.flips_sign = call.flips_sign;
  General general(block, out.type, fit, call.errors);
  while (operands.next(block)) {
    for_each_row(compute_block(block, plan, fit, operands), [&](std::size_t row) {
      const Decimal x = operands.a.at(row);
      const Decimal y = operands.b.at(row);
      const auto describe = [&] { return call.described(x, y); };
      if (is_zero(y) && is_division(operation)) {
        general.fail(row, Fault::division_by_zero, describe);
      } else {
        general.put(row, general_result(plan, x, y, fit), places, describe);
      }
    });
  }
  return block.nulls();
}

}  // namespace
}  // namespace internal

using internal::Call;
using internal::compute;
using internal::Operation;

std::size_t add(const Output& out, const Operand& a, const Operand& b, Options options) {
  return compute(out, a, b, Call(Operation::add, "+", options));
}

std::size_t subtract(const Output& out, const Operand& a, const Operand& b, Options options) {
  return compute(out, a, b, Call(Operation::subtract, "-", options));
}

std::size_t multiply(const Output& out, const Operand& a, const Operand& b, Options options) {
  return compute(out, a, b, Call(Operation::multiply, "*", options));
}

std::size_t divide(const Output& out, const Operand& a, const Operand& b, Options options) {
  return compute(out, a, b, Call(Operation::divide, "/", options));
}

std::size_t remainder(const Output& out, const Operand& a, const Operand& b, Options options) {
  return compute(out, a, b, Call(Operation::remainder, "%", options));
}

std::size_t negate(const Output& out, const Column& a, Options options) {
  Call call(Operation::copy, "negate", options);
  call.flips_sign = true;
  return compute(out, a, 0, call);
}

std::size_t abs(const Output& out, const Column& a, Options options) {
  Call call(Operation::copy, "abs", options);
  call.clears_sign = true;
  return compute(out, a, 0, call);
}

std::size_t round(const Output& out, const Column& a, int places, Options options) {
  if (places < -max_scale || places > out.type.scale) {
    throw std::invalid_argument("the places must be from -1000 to the scale of " +
                                to_string(out.type) + ", not " + std::to_string(places));
  }
  Call call(Operation::copy, "round", options);
  call.places = places;
  return compute(out, a, 0, call);
}

std::size_t cast(const Output& out, const Column& a, Options options) {
  Call call(Operation::copy, nullptr, options);
  call.rounding = options.rounding;
  return compute(out, a, 0, call);
}

}  // namespace decadic::columns
