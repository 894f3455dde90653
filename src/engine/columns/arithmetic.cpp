// The functions that make a decimal from one or two. Each is a Plan, on one ladder of tiers.

#include "decadic/by_value.hpp"
#include "decadic/places.hpp"
#include "engine/columns/executor/general.hpp"
#include "engine/columns/executor/operands.hpp"
#include "engine/columns/executor/rows.hpp"

namespace decadic::columns {
namespace internal {
namespace {

/// The arguments are copies, so that a store cannot seem to change them.
template <Operation What, int N>
[[gnu::noinline, gnu::flatten]] Mask compute_rows(const Block& block, const Plan plan,
                                                  const Fit fit, const Values a, const Values b) {
  std::byte* const out = block.out;
  return declined_rows(block.valid, [&](std::size_t row) {
    Signed<N> result;
    if constexpr (What == Operation::multiply) {
      result = product_at<N>(a, b, row);
    } else if constexpr (What == Operation::divide || What == Operation::remainder) {
      const auto [x, y] = shifted_operands<N>(plan, a, b, row);
      const auto [divisor, negative] = Signed<N>::of(y);
      if (is_zero(divisor)) return false;
      result = Signed<N>::of(x);
      if constexpr (What == Operation::divide) {
        result.negative ^= negative;
        if (!divide(result, divisor, fit)) return false;
      } else {
        result.magnitude = divided(result.magnitude, divisor).remainder;
      }
    } else {
      const auto [x, y] = shifted_operands<N>(plan, a, b, row);
      result = Signed<N>::of(What == Operation::subtract ? x - y : x + y);
      result.negative &= What != Operation::magnitude;
    }
    return put(out + row * fit.bytes, result, What == Operation::divide ? 0 : plan.drop, plan.raise,
               fit);
  });
}

/// Works the block in the first tier that holds it, and returns the rows that are left.
Mask compute_block(Block& block, const Plan& plan, const Fit& fit, Operands& operands) {
  const Values& a = operands.a.values();
  const Values& b = operands.b.values();
  if (plan.is_sum() && plan.is_aligned() && operands.are_aligned() &&
      fit.bytes == 8 * static_cast<std::size_t>(a.words) &&
      kernel::add_aligned(block, plan.operation, a, b, fit.precision)) {
    count_use(Tier::aligned);
    return {};
  }
  const auto [x, y] = operands.survey(block);
  if (kernel::compute_small(block, plan, fit, x, y)) {
    count_use(Tier::lanes);
    return {};
  }
  block.clear_nulls();
  Mask left = block.valid;
  in_words(plan, x.bits, y.bits, 0, [&](auto n) {
    left = with_operation(plan.operation, [&](auto what) {
      return compute_rows<what, decltype(n)::value>(block, plan, fit, a, b);
    });
  });
  return left;
}

Decimal general_result(Operation operation, const Decimal& a, const Decimal& b, const Fit& fit) {
  Context context = roomy_context();
  switch (operation) {
    case Operation::add: return decadic::add(a, b, context);
    case Operation::subtract: return decadic::subtract(a, b, context);
    case Operation::multiply: return decadic::multiply(a, b, context);
    case Operation::divide: return divide_to_places(a, b, fit.scale, fit.mode, context);
    case Operation::remainder: return decadic::remainder(a, b, context);
    default: return decadic::abs(a, context);
  }
}

/// A function of one column has a zero for its other operand.
struct Call {
  Operation operation;
  const char* name;  ///< An operator, or for one column a function.
  std::optional<Rounding> rounding;
  Errors errors;
  std::optional<int> places{};

  Call(Operation what, const char* spelling, Options options)
      : operation(what),
        name(spelling),
        rounding(options.rounding.value_or(Rounding::half_even)),
        errors(options.errors) {}

  std::string described(const Decimal& a, const Decimal& b) const {
    if (name[0] == ' ') return shown(a) + name + shown(b);
    const std::string value = shown(operation == Operation::subtract ? b : a);
    return name[0] == '\0' ? value : name + ("(" + value + ")");
  }
};

std::size_t compute(const Output& out, const Operand& a, const Operand& b, const Call& call) {
  const Operation operation = call.operation;
  Block block(rows_of(a, b), out);
  const Fit fit(out.type, call.rounding);
  const int places = call.places.value_or(fit.scale);
  Operands operands(a, b, operation != Operation::multiply && operation != Operation::divide,
                    block);
  const Plan plan(operation, operands.a.scale(), operands.b.scale(), places, fit.scale);
  General general(block, out.type, fit, call.errors);
  while (operands.next(block)) {
    for_each_row(compute_block(block, plan, fit, operands), [&](std::size_t row) {
      const Decimal x = operands.a.at(row);
      const Decimal y = operands.b.at(row);
      const auto describe = [&] { return call.described(x, y); };
      if (is_zero(y) && (operation == Operation::divide || operation == Operation::remainder)) {
        general.fail(row, Fault::division_by_zero, describe);
      } else {
        general.put(row, general_result(operation, x, y, fit), places, describe);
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
  return compute(out, a, b, Call(Operation::add, " + ", options));
}

std::size_t subtract(const Output& out, const Operand& a, const Operand& b, Options options) {
  return compute(out, a, b, Call(Operation::subtract, " - ", options));
}

std::size_t multiply(const Output& out, const Operand& a, const Operand& b, Options options) {
  return compute(out, a, b, Call(Operation::multiply, " * ", options));
}

std::size_t divide(const Output& out, const Operand& a, const Operand& b, Options options) {
  return compute(out, a, b, Call(Operation::divide, " / ", options));
}

std::size_t remainder(const Output& out, const Operand& a, const Operand& b, Options options) {
  return compute(out, a, b, Call(Operation::remainder, " % ", options));
}

std::size_t negate(const Output& out, const Column& a, Options options) {
  return compute(out, 0, a, Call(Operation::subtract, "negate", options));
}

std::size_t abs(const Output& out, const Column& a, Options options) {
  return compute(out, a, 0, Call(Operation::magnitude, "abs", options));
}

std::size_t round(const Output& out, const Column& a, int places, Options options) {
  if (places < -max_scale || places > out.type.scale) {
    throw std::invalid_argument("the places must be from -1000 to the scale of " +
                                to_string(out.type) + ", not " + std::to_string(places));
  }
  Call call(Operation::add, "round", options);
  call.places = places;
  return compute(out, a, 0, call);
}

std::size_t cast(const Output& out, const Column& a, Options options) {
  Call call(Operation::add, "", options);
  call.rounding = options.rounding;
  return compute(out, a, 0, call);
}

}  // namespace decadic::columns
