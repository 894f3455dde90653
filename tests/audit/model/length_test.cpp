#include "audit/model/length.hpp"

#include <gtest/gtest.h>

#include "verdicts.hpp"

namespace decadic::audit {
namespace {

class OwnLengths : public Verdicts {
 protected:
  OwnLengths() { claim_values_only(); }

  void claim_length(Length length, std::int64_t count = 0) {
    claim.length = length;
    claim.length_count = count;
  }
  void claim_one_byte() { claim.bounds = {"255", 0, 2}; }

  const std::string_view two_thirds = "0.666666667 Inexact Rounded";
};

TEST(RoundedAt, FollowsEachMode) {
  const std::pair<const char*, std::string> rows[] = {
      {"2.5", "2 3 2 2 3 3 2 2 "},       {"-5.50", "-6 -6 -5 -5 -6 -5 -6 -6 "},
      {"9.51", "10 10 10 9 10 10 9 9 "}, {"0.05", "0 0 0 0 1 1 0 1 "},
      {"0.5", "0 1 0 0 1 1 0 1 "},       {"7.00", "7 7 7 7 7 7 7 7 "}};
  for (const auto& [text, expected] : rows) {
    std::string found;
    for (std::size_t mode = 0; mode < rounding_names.size(); ++mode) {
      found +=
          to_string(rounded_at(parse_number(text).value(), 0, static_cast<Rounding>(mode))) + ' ';
    }
    EXPECT_EQ(found, expected) << text;
  }
}

TEST_F(OwnLengths, AnExactOperationIsAskedWhatTheContextDoesNotRound) {
  claim_length(Length::exact);
  EXPECT_EQ(lacked("add 100 0.1", "100 Inexact Rounded"), "precision");
  EXPECT_EQ(lacked("add 10 0.1", "10.1"), "nothing");
  EXPECT_EQ(lacked("roundplaces 1.25 1", "1.2 Inexact Rounded"), "nothing");
  EXPECT_EQ(judged("add 10 0.1", "10.1", "10"), "wrong value");
}

TEST_F(OwnLengths, DigitsAndPlacesAreHeldToTheirCount) {
  claim_length(Length::digits, 3);
  EXPECT_EQ(judged("divide 200 3", "66.6666667 Inexact", "66.7"), "excused conditions length");
  EXPECT_EQ(judged("divide 200 3", "66.6666667 Inexact", "66.67"), "wrong value");
  EXPECT_EQ(judged("multiply 1.5 6.665", "9.9975", "10.0"), "excused conditions length");
  claim_length(Length::places, 3);
  EXPECT_EQ(judged("divide 200 3", "66.6666667 Inexact", "66.667"), "excused conditions length");
  EXPECT_EQ(judged("divide 200 3", "66.6666667 Inexact", "66.7"), "wrong value");
  EXPECT_EQ(judged("divide 1 4", "0.25", "0.250"), "excused cohorts");
}

TEST_F(OwnLengths, AReturnedLengthMustBeRoundedCorrectly) {
  claim_length(Length::returned);
  EXPECT_EQ(judged("divide 2 3", two_thirds, "0.67"), "excused conditions length");
  EXPECT_EQ(judged("divide 2 3", two_thirds, "0.66666"), "wrong value");
  EXPECT_EQ(judged("divide 1 8", "0.125", "0.13"), "wrong value");
  context.rounding = Rounding::half_up;
  EXPECT_EQ(judged("divide 1 8", "0.125", "0.13"), "excused conditions length");
  EXPECT_EQ(judged("squareroot 0.0625", "0.25", "0.3"), "excused conditions length");
}

TEST_F(OwnLengths, AShortExpectationDecidesOnlyWhatItCan) {
  claim_length(Length::returned);
  EXPECT_EQ(judged("divide 2 3", two_thirds, "0.66666666666667"), "excused length");
  EXPECT_EQ(judged("divide 2 3", two_thirds, "0.66666696666667"), "wrong value");
  for (const char* either : {"0.12", "0.13"}) {
    EXPECT_EQ(judged("divide 1 8.0001", "0.1250 Inexact", either), "excused conditions length");
  }
  EXPECT_EQ(judged("divide 1 8.003", "0.1249 Inexact", "0.13"), "wrong value");
}

TEST_F(OwnLengths, TheLongestResultFillsTheCoefficientOrTheScale) {
  claim_length(Length::longest);
  claim_one_byte();
  EXPECT_EQ(judged("divide 2 3", two_thirds, "0.67"), "excused conditions length");
  EXPECT_EQ(judged("divide 2 3", two_thirds, "0.7"), "wrong value");
  EXPECT_EQ(judged("multiply 2.5 1.02", "2.550", "2.55"), "excused conditions length");
  EXPECT_EQ(judged("multiply 2.53 1.01", "2.5553", "2.6"), "excused conditions length");
  EXPECT_EQ(judged("add 25.5 0.04", "25.54", "26"), "wrong value");
}

TEST_F(OwnLengths, AResultPastTheBoundsMayBeRefusedButNotGarbled) {
  claim_length(Length::longest);
  claim_one_byte();
  EXPECT_EQ(lacked("add 256 1", "257"), "format");
  EXPECT_EQ(lacked("add 0.001 1", "1.001"), "format");
  EXPECT_EQ(lacked("roundplaces 1 3", "1.000"), "format");
  EXPECT_EQ(lacked("add 3E+2 1", "301"), "format");
  EXPECT_EQ(lacked("add 0E+50 1", "1"), "format");
  EXPECT_EQ(lacked("add 2E+2 1", "201"), "nothing");
  EXPECT_EQ(lacked("add 255 1", "256"), "nothing");
  EXPECT_EQ(judged("add 255 1", "256", "overflow", Status::threw), "excused format");
  EXPECT_EQ(judged("add 255 1", "256", "0"), "wrong value");
  EXPECT_EQ(judged("add 255 0.1", "255.1", "overflow", Status::threw), "threw");
  claim_length(Length::exact);
  EXPECT_EQ(judged("add 255 0.1", "255.1", "overflow", Status::threw), "excused format");
}

}  // namespace
}  // namespace decadic::audit
