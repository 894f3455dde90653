#include "engine/api/samples.hpp"
// After decadic's header, which must not depend on the order.
#include <fmt/format.h>

#include <iomanip>
#include <sstream>

namespace decadic {
namespace {

std::locale punctuated(char point, char separator, std::string grouping) {
  struct Facet : std::numpunct<char> {
    char point = 0, separator = 0;
    std::string groups;
    char do_decimal_point() const override { return point; }
    char do_thousands_sep() const override { return separator; }
    std::string do_grouping() const override { return groups; }
  };
  auto* facet = new Facet;
  facet->point = point;
  facet->separator = separator;
  facet->groups = std::move(grouping);
  return {std::locale::classic(), facet};
}

TEST(Format, FollowsTheSpecification) {
  const std::array<const char*, 3> rows[] = {
      {"1234.5", "", "1234.5"},
      {"1.2E+3", "", "1.2E+3"},
      {"1234.565", ">10,.2f", "  1,234.56"},
      {"999.995", "_.2f", "1_000.00"},
      {"1.2E+3", "f", "1200"},
      {"0E+3", "f", "0"},
      {"1E-8", "f", "0.00000001"},
      {"7", "#.0f", "7."},
      {"9.996", ".2e", "1.00e+1"},
      {"0.00120", "E", "1.20E-3"},
      {"0", ".3E", "0.000E+0"},
      {"-0.00", ".1e", "-0.0e+0"},
      {"0E+7", ".0e", "0e+0"},
      {"0.00", "e", "0e-2"},
      {"1234.1234567", "_._f", "1_234.123_456_7"},
      {"1.5", "011.6,f", "001.500,000"},
      {"123456", ".3g", "1.23e+5"},
      {"0.0825", ".1%", "8.2%"},
      {"-0.001", ".2f", "-0.00"},
      {"-0.001", "+z.2f", "+0.00"},
      {"5", " ", " 5"},
      {"-5", "*=6", "-****5"},
      {"5", "€^4", "€5€€"},
      {"-1.5", "07", "-0001.5"},
      {"123", "08,", "0,000,123"},
      {"-Infinity", "011.2f", "  -Infinity"},
      {"NaN7", "<+6", "+NaN7 "},
  };
  for (const auto& [number, spec, expected] : rows) {
    EXPECT_EQ(format(Decimal{number}, spec), expected) << spec;
    EXPECT_EQ(fmt::format(fmt::runtime("{:" + std::string(spec) + "}"), Decimal{number}), expected);
  }
}

/// Fixed notation with groups of three, by inserting characters into the digits of x.
std::string grouped(const Decimal& x) {
  std::string digits = to_parts(x)->digits;
  const auto places = static_cast<std::size_t>(-x.exponent());
  if (digits.size() <= places) digits.insert(0, places + 1 - digits.size(), '0');
  std::size_t at = digits.size() - places;
  if (places != 0) digits.insert(at, ".");
  for (; at > 3; at -= 3) digits.insert(at - 3, ",");
  return (is_signed(x) ? "-" : "") + digits;
}

TEST(Format, AgreesWithRoundingAtEveryLength) {
  Random random{1};
  for (int i = 0; i < 20000; ++i) {
    const auto mode = static_cast<Rounding>(random.below(8));
    const LocalContext scope{Settings{.precision = 200, .rounding = mode}};
    const Decimal x = sample(random, 60, -70, 10);
    const int places = random.between(0, 60);
    ASSERT_EQ(format(x, ""), text(x));
    ASSERT_EQ(format(x, fmt::format(",.{}f", places)), grouped(round_to_places(x, places))) << x;
    Context significant{Settings{.precision = places + 1, .rounding = mode}};
    const Decimal read_back{format(x, fmt::format(".{}e", places))};
    ASSERT_EQ(read_back, plus(x, significant)) << x;
    ASSERT_EQ(read_back.digits(), is_zero(x) ? 1 : places + 1) << x;
  }
}

TEST(Format, TakesWidthAndPrecisionFromArguments) {
  EXPECT_EQ(fmt::format("{:{}.{}f}|{}", 1.25_d, 6, 1, 2_d), "   1.2|2");
  EXPECT_EQ(fmt::format("{1:.{0}f}", 3U, 1.25_d), "1.250");
  EXPECT_THROW(std::ignore = fmt::format("{:{}}", 1_d, -1), fmt::format_error);
  EXPECT_THROW(std::ignore = fmt::format("{:{}}", 1_d, "wide"), fmt::format_error);
}

TEST(Format, RoundsInTheThreadsModeAndRaisesNothing) {
  const LocalContext scope{
      Settings{.precision = 2, .rounding = Rounding::half_up, .traps = Condition::inexact}};
  EXPECT_EQ(format(1234.565_d, ".2f"), "1234.57");
  EXPECT_TRUE(current_context().flags().empty());
}

TEST(Format, TakesItsModeAndMarksAsArguments) {
  constexpr Rounding up = Rounding::half_up;
  EXPECT_EQ(format(1234.565_d, ",.2f", up), "1,234.57");
  EXPECT_EQ(format(1299_d, ".1e", Rounding::down), "1.2e+3");
  const Punctuation french{.point = ",", .group = "\u202F"};
  EXPECT_EQ(format(1234567.565_d, "*>14,.2f", up, french), "**1\u202F234\u202F567,57");
  EXPECT_EQ(format(1234.5_d, "", up, french), "1234,5");
  const Punctuation arabic{.point = "\u066B", .group = "\u066C", .grouping = "\3\2"};
  EXPECT_EQ(format(-1234.5_d, "012L", up, arabic), "-00\u066C01\u066C234\u066B5");
  EXPECT_EQ(format(0.05_d, "5f", up, arabic), " 0\u066B05");
  EXPECT_EQ(format(12E+2_d, "#f", up, arabic), "1200\u066B");
  EXPECT_EQ(format(1234_d, "06,", up, {.group = ""}), "001234");
  EXPECT_THROW(std::ignore = format(1, "", up, {.point = ""}), std::invalid_argument);
  EXPECT_THROW(std::ignore = format(1, ",", up, {.group = "\xA0"}), std::invalid_argument);
}

TEST(ToChars, WritesEitherNotationAsFormatDoes) {
  Random random{2};
  std::array<char, 200> room;
  for (int i = 0; i < 20000; ++i) {
    const Decimal x = sample(random, 80, -100, 40);
    ASSERT_EQ(text_size(x), format(x, "").size());
    for (const auto& [notation, spec] : {std::pair{std::chars_format::fixed, "f"},
                                         {std::chars_format::scientific, "E"},
                                         {std::chars_format::general, ""}}) {
      const std::string expected = format(x, spec);
      char* const end = room.data() + expected.size();
      const std::to_chars_result written = to_chars(room.data(), end, x, notation);
      ASSERT_EQ(written.ec, std::errc{});
      ASSERT_EQ(std::string(room.data(), written.ptr), expected);
      ASSERT_EQ(to_chars(room.data(), end - 1, x, notation).ec, std::errc::value_too_large);
    }
  }
  for (const std::string_view special : {"-Infinity", "NaN", "-sNaN120"}) {
    EXPECT_EQ(text_size(Decimal{special}), special.size());
  }
  EXPECT_EQ(to_chars(room.begin(), room.end(), 1E+9999999999_d, std::chars_format::fixed).ec,
            std::errc::value_too_large);
  EXPECT_EQ(to_chars(room.begin(), room.end(), 1_d, std::chars_format::hex).ec,
            std::errc::invalid_argument);
}

TEST(Engineering, HasRoomForAPaddedZeroAndTheLongestExponent) {
  EXPECT_EQ(to_engineering_string(Decimal{"-0E-1000000000000000007"}),
            "-0.00E-1000000000000000005");
}

TEST(Format, RefusesMalformedSpecifications) {
  for (const std::string spec :
       {"d", ".f", "ff", ",L", "99999999999999999999", "z+", "\xFF<5", "\x80<5", "\xE2\x82<5",
        "a\x80<5", "\xC0\xAF<5", "\xED\xA0\x80<5", "\xF4\x90\x80\x80<5"}) {
    EXPECT_THROW(std::ignore = format(1, spec), std::invalid_argument) << spec;
    EXPECT_THROW(std::ignore = fmt::format(fmt::runtime("{:" + spec + "}"), 1_d),
                 fmt::format_error);
  }
  EXPECT_THROW(std::ignore = format(1, "{}"), std::invalid_argument);
  const char* const null = nullptr;
  EXPECT_THROW(std::ignore = format(1, null), Trap);
  EXPECT_THROW(std::ignore = parse(null), Trap);
}

TEST(Format, RefusesToExplode) {
  const Decimal huge = 1.2E+9999999999_d;
  EXPECT_EQ(fmt::format("{} {:.2e}", huge, huge), "1.2E+9999999999 1.20e+9999999999");
  EXPECT_EQ(format(1E-9999999999_d, ".2f"), "0.00");
  EXPECT_EQ(format(1E+1000000_d, "f").size(), 1'000'001U);
  EXPECT_THROW(std::ignore = format(1E+1000001_d, "f"), std::length_error);
  EXPECT_THROW(std::ignore = format(1E-9999999999_d, "f"), std::length_error);
  EXPECT_THROW(std::ignore = format(1, ".999999999e"), std::length_error);
  EXPECT_THROW(std::ignore = format(1, "999999999"), std::length_error);
  EXPECT_THROW(std::ignore = fmt::format("{:f}", huge), fmt::format_error);
  std::ostringstream stream;
  EXPECT_TRUE((stream << std::fixed << huge).fail());
}

TEST(Format, UsesALocaleOnlyWhenAsked) {
  const std::locale comma = punctuated(',', '.', "\3");
  EXPECT_EQ(format(0_d * -1, ".2Lf", comma), "-0,00");
  EXPECT_EQ(fmt::format(comma, "{:z.2Lf}", 0_d * -1), "0,00");
  EXPECT_EQ(format(12345678.9_d, "L", punctuated('.', ',', "\3\2")), "1,23,45,678.9");
  const std::locale before = std::locale::global(comma);
  EXPECT_EQ(fmt::format("{0} {0:L}", 1234.5_d), "1234.5 1.234,5");
  EXPECT_EQ(text(from_double_shortest(2.5)) + text(from_double_exact(2.5)), "2.52.5");
  EXPECT_EQ(to_double(Decimal{"2.5E+100"}), 2.5E+100);
  std::locale::global(before);
}

TEST(Stream, WritesAsADoubleDoes) {
  const auto written = [](const auto& x) {
    std::ostringstream stream;
    stream.imbue(punctuated('.', ',', "\3"));
    stream << x << '|' << std::setw(12) << std::setfill('*') << std::internal << std::showpos << x
           << '|' << std::fixed << std::setprecision(1) << std::left << std::setw(10) << x << x;
    return stream.str();
  };
  EXPECT_EQ(written(1122.89_d), written(1122.89));
  EXPECT_TRUE(written(1122.89_d).starts_with("1,122.89|"));
}

TEST(Stream, GivesZeroTheExponentZeroAndIgnoresANegativePrecision) {
  std::ostringstream stream;
  stream << std::scientific << Decimal{} << ' ' << std::fixed << std::setprecision(-1) << 1.5_d;
  EXPECT_EQ(stream.str(), "0.000000e+0 1.500000");
}

TEST(Stream, ReadsNumbersAndLeavesTheRest) {
  std::istringstream stream(" -1.50kg\n2e3,inf");
  Decimal a, b, c;
  std::string unit;
  char comma = 0;
  EXPECT_TRUE(stream >> a >> unit >> b >> comma >> c);
  EXPECT_EQ(fmt::format("{} {} {} {}", a, unit, b, c), "-1.50 kg 2E+3 Infinity");
  EXPECT_FALSE(stream >> a);
}

TEST(Stream, ReadsItsLocaleAndRefusesMisplacedSeparators) {
  const auto read = [](const char* input) {
    std::istringstream stream(input);
    stream.imbue(punctuated(',', '.', "\3"));
    Decimal x = 7;
    stream >> x;
    return (stream.fail() ? "failed, " : "") + text(x);
  };
  EXPECT_EQ(read("1.122,89"), "1122.89");
  EXPECT_EQ(read("1122,89"), "1122.89");
  for (const char* input : {"1.5", ".100", "1e", "-", "x", "1e99999999999999999999"}) {
    EXPECT_EQ(read(input), "failed, 7") << input;
  }
}

}  // namespace
}  // namespace decadic
