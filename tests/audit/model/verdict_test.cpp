#include "audit/model/verdict.hpp"

#include <gtest/gtest.h>

#include "verdicts.hpp"

namespace decadic::audit {
namespace {

TEST_F(Verdicts, EachDifferenceHasItsKind) {
  EXPECT_EQ(judged("add 1 1.0", "2.0", "+20e-1"), "pass");
  EXPECT_EQ(judged("add 1 1.0", "2.0", "2.1"), "wrong value");
  EXPECT_EQ(judged("add 1 1.0", "2.0", "-2.0"), "wrong value");
  EXPECT_EQ(judged("add 1 1.0", "2.0", "2.00"), "wrong exponent");
  EXPECT_EQ(judged("add 1 -1", "0", "-0"), "wrong sign of zero");
  EXPECT_EQ(judged("add 1 1", "2", "2 Rounded"), "wrong conditions");
  EXPECT_EQ(judged("divide 1 3", "0.333 Inexact Rounded", "0.333 Inexact"), "wrong conditions");
  EXPECT_EQ(judged("add NaN5 1", "NaN5", "NaN"), "wrong value");
  EXPECT_EQ(judged("add 1 1", "2", "two"), "unreadable reply");
  EXPECT_EQ(judged("add 1 1", "2", "2", Status::threw), "threw");
  EXPECT_EQ(judged("add 1 1", "2", "", Status::timed_out), "timed out");
  EXPECT_EQ(judged("add 1 1", "2", "", Status::crashed), "crashed");
}

TEST_F(Verdicts, KindsOfInvalidOperationImplyIt) {
  EXPECT_EQ(
      judged("divide 0 0", "NaN Division_undefined", "NaN Division_undefined Invalid_operation"),
      "pass");
  EXPECT_EQ(judged("divide 0 0", "NaN Division_undefined", "NaN Invalid_operation"),
            "wrong conditions");
  claim.conditions.remove(Condition::division_undefined);
  EXPECT_EQ(judged("divide 0 0", "NaN Division_undefined", "NaN Invalid_operation"),
            "excused conditions");
  EXPECT_EQ(judged("divide 0 0", "NaN Division_undefined", "NaN"), "wrong conditions");
}

TEST_F(Verdicts, TextTruthAndWildcard) {
  EXPECT_EQ(judged("iszero 0", "1", "True"), "pass");
  EXPECT_EQ(judged("iszero 0", "1", "false"), "wrong value");
  EXPECT_EQ(judged("class 0", "+Zero", "-Zero"), "wrong value");
  EXPECT_EQ(judged("divide 1 0", "? Division_by_zero", "7 Division_by_zero"), "pass");
  EXPECT_EQ(judged("divide 1 0", "? Division_by_zero", "7"), "wrong conditions");
  EXPECT_EQ(judged("tosci 1e3", "1E+3", "1e3"), "wrong value");
  claim.features.remove(Feature::text_form);
  EXPECT_EQ(judged("tosci 1e3", "1E+3", "1e3"), "excused text_form");
}

TEST_F(Verdicts, OnlyFunctionsAreWithinOneUlp) {
  EXPECT_EQ(judged("exp 1", "2.72 Inexact Rounded", "2.71 Inexact Rounded"), "within one ulp");
  EXPECT_EQ(judged("exp 1", "2.72 Inexact Rounded", "2.70 Inexact Rounded"), "wrong value");
  EXPECT_EQ(judged("divide 2 3", "0.667 Inexact Rounded", "0.666 Inexact Rounded"), "wrong value");
  claim.ulps = 2;
  EXPECT_EQ(judged("exp 1", "2.72 Inexact Rounded", "2.70 Inexact Rounded"), "excused error_bound");
  EXPECT_EQ(judged("exp 1", "2.72 Inexact Rounded", "2.69 Inexact Rounded"), "wrong value");
}

TEST_F(Verdicts, AnUlpUnder05upStepsOverTheDigitsThatItNeverGives) {
  EXPECT_EQ(judged("exp 1", "5.06 Inexact", "5.04 Inexact"), "wrong value");
  context.rounding = Rounding::zero_five_up;
  EXPECT_EQ(judged("exp 1", "5.06 Inexact", "5.04 Inexact"), "within one ulp");
  EXPECT_EQ(judged("ln 1", "-5.09 Inexact", "-5.11 Inexact"), "within one ulp");
  EXPECT_EQ(judged("exp 1", "9.99 Inexact", "10.1 Inexact"), "within one ulp");
  EXPECT_EQ(judged("exp 1", "10.1 Inexact", "9.98 Inexact"), "wrong value");
  EXPECT_EQ(judged("exp 1", "5.06 Inexact", "5.03 Inexact"), "wrong value");
  EXPECT_EQ(judged("exp 1", "5.06 Inexact", "5.08 Inexact"), "wrong value");
  EXPECT_EQ(judged("power 5.06 1", "5.06", "5.04"), "wrong value");
  EXPECT_EQ(judged("divide 1 3", "5.06 Inexact", "5.04 Inexact"), "wrong value");
}

TEST_F(Verdicts, WhatIsNotClaimedIsExcusedByName) {
  claim_values_only();
  EXPECT_EQ(judged("divide 2 3", "0.667 Inexact Rounded", "0.667"), "excused conditions");
  EXPECT_EQ(judged("multiply -0 1.0", "-0.0", "0"), "excused cohorts signed_zero");
  EXPECT_EQ(judged("divide 2 3", "0.667 Inexact Rounded", "0.666"), "wrong value");
  EXPECT_EQ(judged("apply x", "NaN Conversion_syntax", "", Status::threw), "excused conditions");
  EXPECT_EQ(judged("apply x", "NaN Conversion_syntax", "0"), "wrong value");
  EXPECT_EQ(judged("divideint 1E+9 1", "NaN Division_impossible", "1E+9"),
            "excused quotient_limit");
}

TEST_F(Verdicts, ACaseRunsUnlessItsResultDependsOnWhatIsLacking) {
  claim_values_only();
  context.clamp = true;
  EXPECT_EQ(lacked("divide 2 3", "0.667 Inexact Rounded"), "nothing");
  EXPECT_EQ(lacked("add -0 1", "1"), "nothing");
  EXPECT_EQ(lacked("copysign 1 -0", "-1"), "signed_zero");
  EXPECT_EQ(lacked("divide 1 Inf", "0"), "infinities");
  EXPECT_EQ(lacked("divide 0 0", "NaN Division_undefined"), "nans");
  EXPECT_EQ(lacked("add #22500001 1", "2"), "encodings");
  EXPECT_EQ(lacked("plus 1E-999", "0E-99 Underflow Subnormal Inexact"), "subnormals");
  EXPECT_EQ(lacked("plus 1E+999", "9.99E+99 Overflow Inexact"), "exponent_range");
  context.rounding = Rounding::zero_five_up;
  EXPECT_EQ(lacked("add 1 1", "2"), "nothing");
  EXPECT_EQ(lacked("squareroot 2", "1.41 Inexact Rounded"), "nothing");
  EXPECT_EQ(lacked("divide 2 3", "0.666 Inexact Rounded"), "rounding");
  EXPECT_EQ(lacked("tointegral 0.5", "1"), "rounding");
  claim.max_precision = 2;
  EXPECT_EQ(lacked("add 1 1", "2"), "nothing");
  EXPECT_EQ(lacked("add 99 1", "100"), "precision");
  context.extended = false;
  EXPECT_EQ(lacked("add 1 1", "2"), "subset");
}

TEST_F(Verdicts, AFixedFormatIsAskedOnlyWhatItCanHold) {
  claim_decimal64();
  EXPECT_EQ(lacked("add 1234567890123456 0", "1234567890123456"), "nothing");
  EXPECT_EQ(lacked("add 12345678901234567 0", "1.234567890123457E+16 Inexact"), "format");
  EXPECT_EQ(lacked("apply 12345678901234567", "1.234567890123457E+16 Inexact"), "nothing");
  EXPECT_EQ(lacked("add 1E-399 1", "1.000000000000000 Inexact"), "format");
  EXPECT_EQ(lacked("divide 1E+384 1E+384", "1"), "nothing");
  EXPECT_EQ(lacked("samequantum 1E+384 1E+383", "0"), "format");
  EXPECT_EQ(judged("divide 1E+384 1E+10", "1E+374", "1.0E+374"), "excused format");
  EXPECT_EQ(judged("divide 1E+34 1E+10", "1E+24", "1.0E+24"), "wrong exponent");
  context = {.precision = 16};
  EXPECT_EQ(lacked("divide 2 3", "0.6666666666666667 Inexact"), "nothing");
  EXPECT_EQ(lacked("multiply 1E+300 1E+300", "1E+600"), "exponent_range");
  context.precision = 9;
  EXPECT_EQ(lacked("add 1 1", "2"), "nothing");
  EXPECT_EQ(lacked("quantize 2.17 0.1", "2.2 Inexact Rounded"), "nothing");
  EXPECT_EQ(lacked("quantize 1E+9 1", "NaN Invalid_operation"), "format");
  EXPECT_EQ(lacked("divide 2 3", "0.666666667 Inexact Rounded"), "format");
}

}  // namespace
}  // namespace decadic::audit
