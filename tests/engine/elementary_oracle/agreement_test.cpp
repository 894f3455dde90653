// The public functions beside the oracle, at precisions that take every route.

#include <gtest/gtest.h>

#include "audit/oracle/oracle.hpp"
#include "engine/elementary/computed.hpp"
#include "engine/elementary/operands.hpp"

namespace decadic {
namespace {

using audit::Operation;
using test::computed;

void expect_as_oracle(const Settings& settings, Operation operation, const std::string& x,
                      const std::string& y = "") {
  const audit::Context audited{settings.precision, static_cast<audit::Rounding>(settings.rounding),
                               settings.emin, settings.emax};
  const audit::Outcome expected = audit::oracle::evaluate({operation, {x, y}, audited});
  Context context{settings};
  SCOPED_TRACE(fmt::format("{} {} at {} digits", x, y, settings.precision));
  EXPECT_EQ(to_string(computed(operation, x, y, context)), expected.result);
  EXPECT_EQ(context.flags().has(Condition::inexact),
            expected.conditions.has(audit::Condition::inexact));
  EXPECT_EQ(context.flags().has(Condition::rounded),
            expected.conditions.has(audit::Condition::rounded));
}

TEST(ElementaryAgreement, AgreeWithTheOracleAtEveryWidth) {
  audit::Random random{1};
  for (int i = 0; i < 2640; ++i) {
    const std::int64_t digits = i % 331 == 0 ? random.between(3500, 7000) : 1 + i % 220;
    const std::int64_t range = random.pick({9, 999'999'999});
    const Settings settings{
        digits, static_cast<Rounding>(random.below(8)), -range, range, false, true, {}};
    const std::string x = test::log_operand(random, digits, 50);
    expect_as_oracle(settings, Operation::exp,
                     test::signed_number(random, digits, i % 3 == 0 ? -digits - 5 : -3, 3));
    expect_as_oracle(settings, Operation::ln, x);
    expect_as_oracle(settings, Operation::log10, x);
    expect_as_oracle(settings, Operation::power, x,
                     test::signed_number(random, digits, i % 5 == 0 ? -digits - 9 : -3, 3));
    const std::string base = test::signed_number(random, random.log_between(1, digits), -3, 3);
    expect_as_oracle(settings, Operation::power, base,
                     fmt::format("{}{}", random.between(-9, 40), random.pick({"", "", ".0"})));
  }
}

TEST(ElementaryAgreement, LongPowersAtTheEdgesOfTheRange) {
  audit::Random random{4};
  for (int i = 0; i < 300; ++i) {
    const Settings settings{4000, static_cast<Rounding>(random.below(8)), -99, 99, false, true, {}};
    const std::int64_t place = random.pick({100, 100, -99, -4098}) + random.between(-1, 1);
    const auto [y, decades] =
        random.pick({std::pair{"0.5", 2 * place}, {"-1", -place}, {"-0.5", -2 * place}});
    const char* mantissa = random.pick({"1", "1.00", "4", "1.0000000001", "0.9999999999", "3"});
    expect_as_oracle(settings, Operation::power, fmt::format("{}E{}", mantissa, decades), y);
  }
}

TEST(ElementaryAgreement, OperandsNextToThoseOfAnExactResult) {
  audit::Random random{5};
  Context whole{decadic::exact};
  const auto nudged = [&](const char* x) {
    const std::string by =
        fmt::format("{}E-{}", random.between(-3, 3), random.pick({400, 401, 460}));
    return to_string(add(Decimal{x}, Decimal{by}, whole));
  };
  for (int i = 0; i < 600; ++i) {
    const Settings settings{random.pick({1, 2, 3, 34, 35}), static_cast<Rounding>(random.below(8))};
    const auto [x, y] = random.pick({std::pair{"5", "49"},
                                     {"6.25", "0.5"},
                                     {"0.25", "-1.5"},
                                     {"0.5", "3"},
                                     {"100", "-2"},
                                     {"1", "7"},
                                     {"32", "0.2"}});
    const std::string base = nudged(x);
    expect_as_oracle(settings, Operation::power, base, nudged(y));
    expect_as_oracle(settings, Operation::power, "-" + nudged("2.5"), random.pick({"3", "-2"}));
    expect_as_oracle(settings, Operation::log10, nudged(random.pick({"1E+15", "1E-25", "1E+10"})));
  }
}

TEST(ElementaryAgreement, ExactPowersAndTiesAreFound) {
  audit::Random random{2};
  Context exact{Settings{.precision = 5000}};
  for (int i = 0; i < 1500; ++i) {
    const Decimal root = i % 3 == 0
                             ? power(random.pick({2, 5}), 1 + i % 70, exact)
                             : Decimal{test::placed(random, random.log_between(1, 45), i % 7 - 3)};
    const int degree = random.pick({1, 2, 4, 5, 10, 25, 40});
    const Decimal y = divide(random.pick({-3, -1, 1, 1, 3, 7}), degree, exact);
    const std::int64_t digits =
        std::max<std::int64_t>(root.digits() + random.between(-2, 2), 1) * random.pick({1, 1, 3});
    const Settings settings{.precision = digits,
                            .rounding = static_cast<Rounding>(random.below(8))};
    expect_as_oracle(settings, Operation::power, to_string(power(root, degree, exact)),
                     to_string(y));
  }
}

TEST(ElementaryAgreement, ModularPowersAgreeWithTheOracle) {
  audit::Random random{3};
  Context context{Settings{.precision = 200}};
  for (int i = 0; i < 600; ++i) {
    std::array<std::string, 3> operands;
    for (std::string& text : operands) {
      text = random.digits(random.log_between(1, 90)) + random.pick({"", "", ".00", "E+1", "E+70"});
    }
    if (random.one_in(2)) operands[0].insert(0, "-");
    const Decimal result =
        power_mod(Decimal{operands[0]}, Decimal{operands[1]}, Decimal{operands[2]}, context);
    EXPECT_EQ(to_string(result),
              audit::oracle::evaluate({Operation::power_mod, operands, {.precision = 200}}).result);
  }
}

}  // namespace
}  // namespace decadic
