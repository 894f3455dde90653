#include "audit/subject/protocol.hpp"

#include <gmock/gmock.h>

#include "audit/subject/command_line.hpp"

namespace decadic::audit {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string least_hello = "protocol=1\tname=x\toperations=add power\troundings=all -05up\t";

TEST(Hello, NothingIsClaimedUnlessSaid) {
  const Claims claims = read_description(least_hello).claims;
  EXPECT_FALSE(claims.of(Operation::divide).supported);
  const Claim& claim = claims.of(Operation::add);
  EXPECT_TRUE(claim.supported && claim.features.empty() && claim.conditions.empty());
  EXPECT_TRUE(claim.roundings.has(Rounding::floor));
  EXPECT_FALSE(claim.roundings.has(Rounding::zero_five_up));
}

TEST(Hello, ANarrowedClaimAmendsTheGeneralOneInAnyOrder) {
  const Claims claims = read_description(least_hello +
                                         "power,exp.features=-nans cohorts\tpower.ulps=2\t"
                                         "features=nans clamping\tformats=decimal128")
                            .claims;
  EXPECT_EQ(claims.of(Operation::add).features, (EnumSet{Feature::nans, Feature::clamping}));
  EXPECT_EQ(claims.of(Operation::power).features, (EnumSet{Feature::cohorts, Feature::clamping}));
  EXPECT_EQ(claims.of(Operation::power).ulps, 2);
  EXPECT_THAT(claims.of(Operation::add).formats, ElementsAre(Encoding::decimal128));
}

TEST(Hello, ALibraryWithoutAContextStatesItsLengthsAndBounds) {
  const Claims claims =
      read_description(least_hello +
                       "length=longest\tcoefficient=96 bits\tscales=0 28\tpower.length=16 places")
          .claims;
  EXPECT_EQ(claims.of(Operation::add).bounds, (Bounds{"79228162514264337593543950335", 0, 28}));
  EXPECT_EQ(claims.of(Operation::power).length, Length::places);
  EXPECT_EQ(claims.of(Operation::power).length_count, 16);
  EXPECT_THAT(claims.idle, ElementsAre());
}

TEST(Hello, AllOperationsAreThoseOfTheSpecification) {
  const Claims claims = read_description(least_hello + "operations=all divideplaces").claims;
  EXPECT_TRUE(claims.of(Operation::divide_to_places).supported);
  EXPECT_FALSE(claims.of(Operation::round_to_places).supported);
}

TEST(Hello, AClaimWithNoEffectIsNoted) {
  const std::pair<const char*, const char*> idle[] = {
      {"add.roundings=half_up", "add.roundings=half_up changes nothing for add"},
      {"add,ln.ulps=1", "names ln, which is not offered"},
      {"ulps=1\tulps=2", "ulps=1 changes nothing"},
      {"length=exact\tmax_precision=28", "max_precision=28 changes nothing"},
      {"formats=decimal64\tscales=0 4", "scales=0 4 changes nothing"},
      {"features=payloads", "features=payloads changes nothing"}};
  for (const auto& [fields, why] : idle) {
    EXPECT_THAT(read_description(least_hello + fields).claims.idle, ElementsAre(HasSubstr(why)));
  }
  EXPECT_THAT(read_description(least_hello + "ulps=0\tadd.roundings=-all up").claims.idle,
              ElementsAre());
}

TEST(Hello, AMistakeIsNamed) {
  const std::pair<std::string, const char*> mistakes[] = {
      {"protocol=2\tnovel", "speaks protocol '2'"},
      {"name=x", "protocol is missing"},
      {"protocol=1\tname=x\toperations=add", "no roundings"},
      {least_hello + "power.roundings=-all", "no roundings for power"},
      {least_hello + "features=cohort", "'cohort' is none of: cohorts"},
      {least_hello + "max_precision=0", "not an integer from 1"},
      {least_hello + "sum.ulps=1", "no operation is called 'sum'"},
      {least_hello + "colour=red", "no such claim"},
      {least_hello + "length=digits", "none of: context, exact, N digits"},
      {least_hello + "length=longest", "no coefficient or scales"},
      {least_hello + "coefficient=96", "neither N bits nor N digits"},
      {least_hello + "scales=5 2", "not an integer from 5"},
      {least_hello + "jit", "not key=value"}};
  for (const auto& mistake : mistakes) {
    EXPECT_THAT([&] { read_description(mistake.first); },
                testing::ThrowsMessage<std::runtime_error>(HasSubstr(mistake.second)));
  }
}

TEST(Request, OperandsArePlainUnlessSpellingIsClaimed) {
  Claim claim;
  EXPECT_EQ(eval_request(claim, {Operation::add, {"+.50", "-nan07"}, {}}),
            "eval\tadd\t0.50\t-NaN7");
  EXPECT_EQ(eval_request(claim, {Operation::to_sci, {"+.50"}, {}}), "eval\ttosci\t+.50");
  claim.features = {};
  EXPECT_EQ(eval_request(claim, {Operation::add, {"inf", "-nan07"}, {}}),
            "eval\tadd\tInfinity\tNaN");
  EXPECT_EQ(eval_request(claim, {Operation::to_sci, {"+.50"}, {}}), "eval\ttosci\t0.50");
  EXPECT_EQ(eval_request(claim, {Operation::to_sci, {"+1 "}, {}}), "eval\ttosci\t+1 ");
  EXPECT_FALSE(can_carry({Operation::to_sci, {"1\n@decadic:9\thello"}, {}}));
}

TEST(Reply, EachFormHasItsStatus) {
  const Outcome outcome = read_eval_reply("ok\t0.33\tinexact  Rounded");
  EXPECT_EQ(outcome.result, "0.33");
  EXPECT_EQ(outcome.conditions, (Conditions{Condition::inexact, Condition::rounded}));
  EXPECT_EQ(read_eval_reply("unsupported").status, Status::unsupported);
  EXPECT_EQ(read_eval_reply("error\tthrew\t\x1b[2Jboom").result, R"(\x1B[2Jboom)");
  EXPECT_EQ(read_eval_reply("error\tmemory").status, Status::crashed);
  for (const char* reply :
       {"", "ok", "3", "ok\t3\tExact", "ok\t\xff", "error\toops", "error\trequest"}) {
    EXPECT_EQ(read_eval_reply(reply).status, Status::unreadable) << reply;
  }
}

TEST(CommandLine, QuotesGroupAndNothingExpands) {
  EXPECT_THAT(split_command(" a  'b c'd \"it's\" '' $HOME; *"),
              ElementsAre("a", "b cd", "it's", "", "$HOME;", "*"));
  EXPECT_THROW(split_command("a 'b"), std::runtime_error);
}

}  // namespace
}  // namespace decadic::audit
