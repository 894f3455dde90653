// Whole parts, and the digits of formatted text.

#include <fmt/format.h>

#include "engine/fractions/fractions.hpp"

namespace decadic {
namespace {

TEST(WholeParts, FloorCeilAndTruncAtEveryLengthAndPlace) {
  Random random{1};
  for (int digits = 1; digits <= 80; ++digits) {
    for (int places = -1; places <= digits + 2; ++places) {
      std::string figures = random.digits(digits);
      if (random.one_in(3) && places > 0 && places < digits) {
        std::fill(figures.end() - places, figures.end(), random.pick({'0', '9'}));
      }
      const Decimal x = from_parts({random.one_in(2), figures, -places});
      for (const auto& [whole, mode] : {std::pair{floor(x), Rounding::floor},
                                        {ceil(x), Rounding::ceiling},
                                        {trunc(x), Rounding::down}}) {
        ASSERT_EQ(fraction(whole), rounded_to_integer(fraction(x), mode)) << x;
        ASSERT_EQ(whole.exponent(), std::max(-places, 0)) << x;
        ASSERT_EQ(is_signed(whole), is_signed(x)) << x;
      }
    }
  }
}

TEST(WholeParts, DivmodGivesTheTruncatedQuotientAndWhatIsLeft) {
  Random random{2};
  for (int i = 0; i < 10000; ++i) {
    Context context{Settings{.precision = random.pick({18, 38, 200}), .traps = {}}};
    const Decimal a = any_width(random);
    const Decimal b = any_width(random);
    if (is_zero(b)) continue;
    const auto [quotient, rest] = divmod(a, b, context);
    const mpz_class expected = rounded_to_integer(fraction(a) / fraction(b), Rounding::down);
    ASSERT_EQ(is_nan(quotient), abs(expected) >= ten_to(context.precision())) << a << ", " << b;
    ASSERT_EQ(is_nan(rest), is_nan(quotient)) << a << ", " << b;
    if (is_nan(quotient)) continue;
    ASSERT_EQ(fraction(quotient), expected) << a << ", " << b;
    mpq_class left = fraction(a) - expected * fraction(b);
    if (context.flags().has(Condition::inexact)) {
      const mpq_class unit = ten_to(rest.exponent());
      left = rounded_to_integer(left / unit, Rounding::half_even) * unit;
      ASSERT_EQ(rest.digits(), context.precision());
    }
    ASSERT_EQ(fraction(rest), left) << a << ", " << b;
  }
}

TEST(FormattedDigits, AreTheValueRoundedOnce) {
  Random random{3};
  for (int i = 0; i < 10000; ++i) {
    const Rounding mode = any_mode(random);
    const LocalContext scope{Changes{.rounding = mode}};
    const Decimal x = any_width(random, -100);
    const std::int64_t count = random.between(1, random.pick({4, 45, 95}));
    const std::int64_t leading = x.exponent() + x.digits() - 1;
    for (const auto& [type, last] : {std::pair{'f', -count},
                                     {'%', -count - 2},
                                     {'e', leading - count},
                                     {'g', leading - count + 1}}) {
      std::string shown = format(x, fmt::format(".{}{}", count, type));
      if (type == '%') shown.replace(shown.size() - 1, 1, "E-2");
      const mpq_class unit = ten_to(last);
      ASSERT_EQ(fraction(Decimal{shown}), rounded_to_integer(fraction(x) / unit, mode) * unit)
          << x << " with " << count << type;
    }
  }
}

}  // namespace
}  // namespace decadic
