#include "engine/api/samples.hpp"

namespace decadic {
namespace {

class Subset : public testing::Test {
 protected:
  /// The result and the conditions raised since the last call.
  static std::string outcome(const Decimal& x) {
    const Conditions raised = current_context().flags();
    current_context().clear_flags();
    return text(x) + (raised.empty() ? "" : " ") + to_string(raised);
  }
  static std::string with(const char* number, Conditions raised) {
    return number + (" " + to_string(raised));
  }

  static constexpr Conditions inexact{Condition::inexact, Condition::rounded};
  LocalContext scope{Settings{.precision = 5,
                              .rounding = Rounding::half_up,
                              .emin = -99,
                              .emax = 99,
                              .extended = false,
                              .traps = {}}};
  Context& context = current_context();
};

TEST_F(Subset, ParsesNoSpecialValuesAndOneZero) {
  EXPECT_EQ(outcome(parse("-0.00", context)), "0");
  EXPECT_EQ(outcome(parse("Inf", context)),
            with("NaN", Condition::conversion_syntax | Condition::invalid_operation));
  EXPECT_EQ(outcome(parse("1.234567", context)), with("1.2346", inexact));
}

TEST_F(Subset, RoundsOperandsFirst) {
  EXPECT_EQ(outcome(compare(1.000004_d, 1, context)), with("0", inexact | Condition::lost_digits));
  EXPECT_EQ(outcome(rescale(7, 1.000001_d, context)),
            with("NaN", inexact | Condition::lost_digits | Condition::invalid_operation));
  EXPECT_EQ(outcome(2.000000_d * 1), with("2.0000", Condition::rounded));
}

TEST_F(Subset, CountsASumsDigitsFromItsLargerOperand) {
  EXPECT_EQ(outcome(1 - 0.00016_d), with("0.9998", inexact));
  EXPECT_EQ(outcome(1 - 1e-90_d), with("1.0000", inexact));
  EXPECT_EQ(outcome(1.5_d + 0.000_d), "1.5");
}

TEST_F(Subset, SimplifiesResults) {
  EXPECT_EQ(outcome(1.50_d - 1.50_d), "0");
  EXPECT_EQ(outcome(3e2_d * 2), "600");
  EXPECT_EQ(outcome(3.60_d / 3), "1.2");
  EXPECT_EQ(outcome(quantize(-0.004_d, 0.01_d, context)), with("0.00", inexact));
  EXPECT_EQ(outcome(max(4.0_d, 4, context)), "4.0");
  EXPECT_EQ(outcome(max_magnitude(-4, 4, context)), "-4");
  EXPECT_EQ(outcome(1e-99_d / 4), with("0", inexact | Condition::underflow | Condition::subnormal));
}

TEST_F(Subset, ClampsOnlyAnExponentialFarBelowTheRange) {
  const Conditions underflow = inexact | Condition::underflow | Condition::subnormal;
  EXPECT_EQ(outcome(exp(-240, context)), with("0", underflow));
  EXPECT_EQ(outcome(exp(-300, context)), with("0", underflow | Condition::clamped));
}

TEST_F(Subset, HasItsOwnPowers) {
  EXPECT_EQ(outcome(power(0, 0, context)), "1");
  EXPECT_EQ(outcome(power(2.0_d, -3, context)), "0.125");
  EXPECT_EQ(outcome(power(0, -2, context)), with("NaN", Condition::invalid_operation));
  EXPECT_EQ(outcome(fma(1, 2, 3, context)), with("NaN", Condition::invalid_operation));
}

TEST_F(Subset, TrapsLeaveTheDestination) {
  Context strict{Settings{.precision = 2, .extended = false, .traps = Condition::lost_digits}};
  Decimal x = 1.23_d;
  EXPECT_THROW(add(x, x, x, strict), Trap);
  EXPECT_EQ(text(x), "1.23");
}

}  // namespace
}  // namespace decadic
