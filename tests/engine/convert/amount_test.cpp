#include <gmock/gmock.h>

#include "engine/api/samples.hpp"

namespace decadic {
namespace {

constexpr AmountStyle german{.point = ",", .group = "."};

TEST(ParseAmount, ReadsWhatBanksWrite) {
  for (const auto& [written, value] :
       std::initializer_list<std::pair<const char*, const char*>>{{"1,234.50", "1234.50"},
                                                                  {" \t1234.50\r\n", "1234.50"},
                                                                  {"+$1,234", "1234"},
                                                                  {"$ -0.50", "-0.50"},
                                                                  {"($1,234.50)", "-1234.50"},
                                                                  {"£( 7.00 )", "-7.00"},
                                                                  {"1,234.50-", "-1234.50"},
                                                                  {"\u22125.25\u00a0€", "-5.25"},
                                                                  {"1'234'567.80", "1234567.80"},
                                                                  {"1\u2019234.5", "1234.5"},
                                                                  {"₹12,34,567.89", "1234567.89"},
                                                                  {"1\u202f234 567", "1234567"},
                                                                  {".5", "0.5"},
                                                                  {"007.", "7"},
                                                                  {"\ufeff¥100", "100"}}) {
    EXPECT_EQ(text(parse_amount(written)), value) << written;
  }
  EXPECT_EQ(text(parse_amount("-1.234.567,89 €", german)), "-1234567.89");
  EXPECT_EQ(text(parse_amount("1 234 567\u00a0890 123 456 789 012")), "1234567890123456789012");
  EXPECT_EQ(text(parse_amount("1 234,5", german)), "1234.5");
  EXPECT_EQ(text(parse_amount("Fr. 1'234.50", {.currency = "Fr."})), "1234.50");
  EXPECT_EQ(text(parse_amount("1\u066c234\u066b5", {.point = "\u066b", .group = "\u066c"})),
            "1234.5");
}

void expect_refusal(std::initializer_list<const char*> texts, const char* cause,
                    const AmountStyle& style = {}) {
  for (const char* written : texts) {
    EXPECT_THAT([&] { return parse_amount(written, style); },
                testing::ThrowsMessage<Trap>(testing::HasSubstr(cause)))
        << written;
  }
}

TEST(ParseAmount, NeverGuesses) {
  expect_refusal({"12.50", "1,234.50", "0.125", "1234.567"}, "grouping does not fit", german);
  expect_refusal({"12,50", "1.234,50", "1,2345", ",123", "1,", "1,,234", "0,125", "123,45,678",
                  "1,234,56,789", "1,23,456,789", "12 34", "1,234,567,89"},
                 "grouping does not fit");
  expect_refusal({"1,234'567"}, "two different marks");
  expect_refusal({"1.2.3"}, "second point");
  expect_refusal({"0.123 456", "1$2", "1-2"}, "two pieces");
  expect_refusal({"", " ", "-", "$.", "()"}, "is not an amount");
  expect_refusal({"NaN", "Infinity", "-inf", "5 CR", "5k", "50¢", "1\xa0", "5%"}, "no digit, sign");
  expect_refusal({"1.23457E+11", "1e5"}, "exponent");
  expect_refusal({"--5", "-5-", "(-5)", "(5)-"}, "two signs");
  expect_refusal({"(5", "5)", "5()"}, "parenthes");
  expect_refusal({"$5€"}, "two currencies");
  expect_refusal({"1,5"}, "style needs", {.point = ","});
  expect_refusal({"1\x1b"}, R"("1\u{1b}")");
  expect_refusal({"12,- €", "12, -"}, "no cents", german);
  expect_refusal({"Rs.500", "-Rs.500"}, "currency's name", {.currency = "Rs"});
  expect_refusal({nullptr}, "null");
  Decimal kept = 7;
  EXPECT_NE(try_parse_amount(kept, "1,23"), nullptr);
  EXPECT_EQ(kept, 7);
}

TEST(ParseAmount, KeepsEveryDigitAtEveryLength) {
  Random random{1};
  for (int i = 0; i < 5000; ++i) {
    const std::string whole = random.digits(random.log_between(1, 200));
    const std::string part = random.digits(random.log_between(1, 60));
    std::string written = whole;
    const char* mark = random.pick({"", ".", "'", "\u00a0"});
    const int step = random.pick({2, 3});
    for (auto at = std::ssize(whole) - 3; at > 0; at -= step) written.insert(at, mark);
    const bool negative = random.one_in(2);
    written += "," + part + (negative ? "-" : "");
    ASSERT_EQ(to_parts(parse_amount(written, german)),
              (Parts{negative, whole + part, -std::ssize(part)}))
        << written;
  }
}

}  // namespace
}  // namespace decadic
