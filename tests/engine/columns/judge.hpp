#pragma once

// What the oracle says that a result must hold.

#include <gmock/gmock.h>

#include <cfenv>
#include <variant>

#include "audit/oracle/oracle.hpp"
#include "engine/columns/drawn.hpp"
#include "engine/columns/executor/block.hpp"

namespace decadic::columns::test {

using audit::Operation;
using internal::Tier;

/// Multiplies the tests' counts of cases.
inline int effort() {
  const char* const factor = std::getenv("DECADIC_EFFORT");
  return factor != nullptr ? std::stoi(factor) : 1;
}

/// Sets a floating-point mode at random, and expects to find it there at the end.
class AnyFloatMode {
 public:
  explicit AnyFloatMode(Random& random)
      : mode_(random.pick({FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO})) {
    std::fesetround(mode_);
  }
  ~AnyFloatMode() {
    EXPECT_EQ(std::fegetround(), mode_);
    std::fesetround(FE_TONEAREST);
  }

 private:
  int mode_;
};

/// Calls check(random) for many seeds, each under some floating-point mode.
template <class Check>
void for_each_seed(std::uint64_t stream, Check check) {
  for (int seed = 0; seed < 400 * effort() && !testing::Test::HasFailure(); ++seed) {
    Random random{stream, static_cast<std::uint64_t>(seed)};
    SCOPED_TRACE("seed " + std::to_string(seed));
    const AnyFloatMode float_mode(random);
    check(random);
  }
}

inline audit::Outcome ask(Operation operation, const Decimal& a, const Decimal& b,
                          Rounding mode = Rounding::half_even, std::int64_t precision = 10'000) {
  return audit::oracle::evaluate(
      {operation,
       {decadic::to_string(a), decadic::to_string(b)},
       {precision, static_cast<audit::Rounding>(mode), -99'999, 99'999}});
}

inline Decimal exactly(Operation operation, const Decimal& a, const Decimal& b) {
  return Decimal{ask(operation, a, b).result};
}

/// A quotient that rounds at `scale` as the true one does: it has more places, and its last digit
/// is 0 or 5 only if it is exact.
inline Decimal quotient_for(int scale, const Decimal& a, const Decimal& b) {
  const std::int64_t whole = a.exponent() + a.digits() - b.exponent() - b.digits() + 1;
  const std::int64_t digits = std::max<std::int64_t>(whole + scale, 0) + 3;
  return Decimal{ask(Operation::divide, a, b, Rounding::zero_five_up, digits).result};
}

inline Decimal unit(int places) { return from_scaled_integer(1, places); }

/// A null, a value or a failure.
using Expected = std::variant<std::monostate, Decimal, Fault>;

/// What becomes of x in a result of this type.
inline Expected fitted(const Decimal& x, Type type, std::optional<Rounding> mode, int places) {
  const auto fits = [type](const Decimal& y) {
    return is_zero(y) || y.exponent() + y.digits() <= type.precision - type.scale;
  };
  if (!is_finite(x)) return Fault::not_a_number;
  if (!fits(x) && x.exponent() + x.digits() > -places) return Fault::overflow;
  const auto outcome =
      ask(Operation::quantize, x, unit(places), mode.value_or(Rounding::half_even));
  if (!mode && outcome.conditions.has(audit::Condition::inexact)) return Fault::inexact;
  const Decimal rounded{outcome.result};
  return fits(rounded) ? Expected{rounded} : Fault::overflow;
}

inline Expected fitted(const Decimal& x, Type type, std::optional<Rounding> mode) {
  return fitted(x, type, mode, type.scale);
}

/// Runs call(output, errors) in both ways of treating errors.
template <class Call>
void expect_rows(Type type, const std::vector<Expected>& expected, Call call) {
  const auto holds_number = [](const Expected& x) { return std::holds_alternative<Decimal>(x); };
  const std::size_t size = bytes_of(type.storage);
  Result result(type, expected.size());
  const std::size_t nulls = call(result.output(), Errors::null);
  for (std::size_t i = 0; i < expected.size(); ++i) {
    const bool has_value = holds_number(expected[i]);
    const Decimal wanted = has_value ? std::get<Decimal>(expected[i]) : Decimal{0};
    const Decimal got =
        from_scaled_bytes(&result.values[i * size], size, type.scale, std::endian::little);
    ASSERT_EQ(bit(result.validity, i), has_value) << "row " << i << ": " << got << ", " << wanted;
    ASSERT_EQ(got, wanted) << "row " << i << " of " << to_string(type);
  }
  ASSERT_EQ(nulls, expected.size() - std::ranges::count_if(expected, holds_number));

  const auto failing = std::ranges::find_if(
      expected, [](const auto& x) { return std::holds_alternative<Fault>(x); });
  Result again(type, expected.size());
  try {
    call(again.output(), Errors::raise);
    ASSERT_EQ(failing - expected.begin(), expected.size()) << "this row did not throw";
    ASSERT_EQ(again.values, result.values);
  } catch (const RowError& error) {
    ASSERT_EQ(error.row(), failing - expected.begin()) << error.what();
    ASSERT_EQ(error.fault(), std::get<Fault>(*failing)) << error.what();
  }
}

/// Starts the counts of the tiers, and at its end expects that these were all used.
class Reaching {
 public:
  Reaching(std::initializer_list<Tier> tiers) : tiers_(tiers) { internal::tier_counts = {}; }
  Reaching(const Reaching&) = delete;
  ~Reaching() {
    for (const Tier tier : tiers_) {
      const auto index = static_cast<std::size_t>(tier);
      EXPECT_GT(internal::tier_counts[index], 0) << "tier " << index;
    }
  }

 private:
  std::vector<Tier> tiers_;
};

/// Vectors round only where the processor fuses a product and a sum.
inline Tier if_fused(Tier tier) { return vector_target() == "scalar" ? Tier::two_words : tier; }

inline Rounding draw_mode(Random& random) { return static_cast<Rounding>(random.below(8)); }

/// Some precision and storage at a scale, more often roomy than not.
inline Type draw_result(Random& random, int scale) {
  Type type = draw_type(random, false);
  type.scale = std::clamp(scale, -max_scale, max_scale);
  return type;
}

}  // namespace decadic::columns::test
