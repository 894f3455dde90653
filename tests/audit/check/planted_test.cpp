#include "audit/check/planted.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "audit/check/hunt.hpp"
#include "audit/dectest/writer.hpp"
#include "audit/generate/exact.hpp"
#include "audit/model/names.hpp"

namespace decadic::audit::check {
namespace {

using enum Condition;
using O = Operation;
using generate::coefficient_of;

struct Fault {
  const char* name;
  Operation operation;
  /// After shrinking, the precision and the operands' digits add up to no more.
  std::int64_t shrinks_to;
  Spoiler spoil;
};

void PrintTo(const Fault& fault, std::ostream* out) { *out << fault.name; }

mpz_class two_to(int bits) { return mpz_class(1) << bits; }

std::size_t common_prefix(const Number& a, const Number& b) {
  return std::ranges::mismatch(a.digits, b.digits).in1 - a.digits.begin();
}

void round_as(Trial& t, Rounding asked, Rounding used) {
  if (t.rounds(asked)) t.answer_instead([&](Case& other) { other.context.rounding = used; });
}

/// The answer if operand `index` kept only its leading `length` digits.
void cut_operand(Trial& t, std::size_t index, std::int64_t length) {
  const Number operand = Trial::number(t.question.operands[index]);
  if (!operand.is_finite() || operand.length() <= length) return;
  const std::string cut = to_string(generate::truncated(operand, length));
  t.outcome.result = t.ask([&](Case& other) { other.operands[index] = cut; }).result;
}

/// As a function that always rounds half-even, and is good to `guard` more digits.
void keep_guard_digits(Trial& t, std::int64_t guard) {
  t.round_twice(guard, Rounding::half_even, Rounding::half_even);
}

// clang-format off
const std::vector<Fault> rounding_faults{
  {"sum_loses_sticky_digit", O::add, 14, [](Trial& t) { t.round_twice(3, Rounding::down); }},
  {"product_loses_far_sticky_digit", O::multiply, 260, [](Trial& t) { t.round_twice(60, Rounding::down); }},
  {"quotient_rounded_twice", O::divide, 70, [](Trial& t) { t.round_twice(19, Rounding::half_even); }},
  {"short_quotient_rounded_twice", O::divide, 90, [](Trial& t) {
     if (!t.raised(underflow) && t.a.length() <= t.precision && t.b.length() <= t.precision) t.round_twice(15, Rounding::half_up); }},
  {"fused_product_rounded", O::fma, 10, [](Trial& t) {
     const Outcome product = t.ask([](Case& other) { other.operation = O::multiply; });
     t.outcome.result = oracle::evaluate({O::add, {product.result, t.question.operands[2]}, t.question.context}).result; }},
  {"subnormal_rounded_twice", O::multiply, 14, [](Trial& t) {
     if (t.raised(underflow)) t.round_twice(0, t.question.context.rounding); }},
  {"half_down_as_half_even", O::divide, 10, [](Trial& t) { round_as(t, Rounding::half_down, Rounding::half_even); }},
  {"zero_five_up_ignores_five", O::quantize, 8, [](Trial& t) {
     if (t.result.digits.ends_with('6')) round_as(t, Rounding::zero_five_up, Rounding::down); }},
  {"root_with_ten_guard_digits", O::sqrt, 40, [](Trial& t) { keep_guard_digits(t, 10); }},
  {"exp_with_twenty_guard_digits", O::exp, 70, [](Trial& t) { keep_guard_digits(t, 20); }},
  {"ln_with_twenty_guard_digits", O::ln, 70, [](Trial& t) { keep_guard_digits(t, 20); }},
  {"log10_with_twenty_guard_digits", O::log10, 70, [](Trial& t) { keep_guard_digits(t, 20); }},
  {"power_with_twenty_guard_digits", O::power, 90, [](Trial& t) {
     if (t.b.exponent < 0) t.round_twice(20, Rounding::half_even); }},
  {"operand_cut_before_subtracting", O::subtract, 16, [](Trial& t) { cut_operand(t, 1, t.precision + 2); }},
  {"nearest_remainder_tie_goes_down", O::remainder_near, 8, [](Trial& t) {
     if (!t.finite() || t.a.negative == t.result.negative) return;
     const Number twice = reduced(generate::product_of(t.result, generate::integer(2)));
     if (twice.digits == reduced(t.b).digits) t.outcome.result = to_string(generate::negated(t.result)); }},
};

const std::vector<Fault> form_faults{
  {"floor_cancels_to_plus_zero", O::subtract, 4, [](Trial& t) {
     if (t.result.is_zero() && !t.a.is_zero()) round_as(t, Rounding::floor, Rounding::down); }},
  {"remainder_loses_sign_of_zero", O::remainder, 4, [](Trial& t) {
     if (t.result.is_zero() && t.result.negative) t.outcome.result.erase(0, 1); }},
  {"exact_quotient_loses_zeros", O::divide, 8, [](Trial& t) {
     if (t.outcome.conditions.empty() && !t.result.is_zero()) t.outcome.result = to_string(reduced(t.result)); }},
  {"rounded_needs_inexact", O::plus, 4, [](Trial& t) { if (!t.raised(inexact)) t.outcome.conditions.remove(rounded); }},
  {"fold_down_is_silent", O::multiply, 6, [](Trial& t) { if (!t.result.is_zero()) t.outcome.conditions.remove(clamped); }},
  {"tininess_after_rounding", O::divide, 10, [](Trial& t) {
     if (!t.result.is_zero() && t.result.adjusted() == t.question.context.emin) t.outcome.conditions.remove(underflow); }},
  {"overflow_always_infinite", O::add, 5, [](Trial& t) {
     if (t.raised(overflow)) round_as(t, Rounding::zero_five_up, Rounding::up); }},
  {"quiet_nan_beats_signaling", O::add, 5, [](Trial& t) {
     if (t.a.kind == Number::Kind::quiet_nan && t.b.kind == Number::Kind::signaling_nan) t.outcome.result = t.question.operands[0]; }},
  {"max_ignores_cohorts", O::max, 8, [](Trial& t) {
     if (t.finite() && t.a.negative && !t.a.is_zero() && reduced(t.a) == reduced(t.b)) t.outcome.result = t.rounded(t.question.operands[0]).result; }},
  {"engineering_zero_as_scientific", O::to_eng, 3, [](Trial& t) {
     if (t.a.is_zero()) t.answer_instead([](Case& other) { other.operation = O::to_sci; }); }},
  {"rotation_by_whole_precision", O::rotate, 5, [](Trial& t) {
     if (t.b == generate::integer(-t.precision)) t.outcome = {"NaN", {invalid_operation}}; }},
  {"logical_digits_checked_within_precision", O::logical_and, 5, [](Trial& t) {
     if (t.a.is_finite() && t.a.length() > t.precision) t.answer_instead([&](Case& other) {
       Number low = t.a;
       low.digits.erase(0, low.length() - t.precision);
       other.operands[0] = to_string(low); }); }},
  {"quantize_carry_outgrows_precision", O::quantize, 6, [](Trial& t) {
     if (t.a.exponent < t.b.exponent && t.a.adjusted() - t.b.exponent + 1 == t.precision) {
       t.answer_instead([](Case& other) { ++other.context.precision; }); } }},
};

const std::vector<Fault> size_faults{
  {"sum_is_two_to_the_64", O::add, 62, [](Trial& t) {
     if (t.finite() && !t.raised(rounded) && coefficient_of(t.result) == two_to(64)) t.spoil_last_digit(); }},
  {"product_just_past_128_bits", O::multiply, 82, [](Trial& t) {
     if (!t.finite()) return;
     const mpz_class product = coefficient_of(t.a) * coefficient_of(t.b);
     if (product >= two_to(128) && product < two_to(128) + two_to(64)) t.spoil_last_digit(); }},
  {"least_int64_negated", O::minus, 40, [](Trial& t) {
     if (t.a.negative && t.a.digits == "9223372036854775808") t.outcome.result = t.question.operands[0]; }},
  {"least_int64_over_minus_one", O::divide, 21, [](Trial& t) {
     if (t.question.operands[0] == "-9223372036854775808" && t.question.operands[1] == "-1") t.spoil_last_digit(); }},
  {"integer_product_takes_the_sign_bit", O::multiply, 21, [](Trial& t) {
     if (!t.finite() || t.a.exponent != 0 || t.b.exponent != 0 || std::max(t.a.length(), t.b.length()) > 10) return;
     if (((coefficient_of(t.a) * coefficient_of(t.b)) >> 63) == 1) t.spoil_last_digit(); }},
  {"columns_of_full_limbs_overflow", O::multiply, 2100, [](Trial& t) {
     const auto full = [](const Number& x) { return x.length() > 1000 && x.digits.find_first_not_of('9') == std::string::npos; };
     if (full(t.a) && full(t.b) && t.a.length() != t.b.length()) t.spoil_last_digit(); }},
  {"carry_through_three_limbs", O::add, 170, [](Trial& t) {
     const std::string nines(54, '9');
     const std::string zeros(54, '0');
     if (t.finite() && t.a.digits.find(nines) != std::string::npos && t.result.digits.find(zeros) != std::string::npos) t.spoil_last_digit(); }},
  {"product_above_4096_digits", O::multiply, 8200, [](Trial& t) {
     if (t.finite() && std::min(t.a.length(), t.b.length()) > 4096) t.spoil_last_digit(); }},
  {"crash_above_21475_digits", O::divide, 21480, [](Trial& t) {
     if (t.a.is_finite() && t.a.length() > 21475) t.outcome = {"aborted", {}, Status::crashed}; }},
  {"comparison_stops_at_100_digits", O::compare, 210, [](Trial& t) {
     if (t.finite() && t.a.adjusted() == t.b.adjusted() && t.a.negative == t.b.negative && common_prefix(t.a, t.b) >= 100) t.outcome.result = '0'; }},
};

// Modelled on reports against real libraries, and written after the generators.
const std::vector<Fault> field_faults{
  {"scaling_to_compare_wraps", O::compare, 40, [](Trial& t) {
     const std::int64_t gap = t.a.exponent - t.b.exponent;
     if (!t.finite() || gap < 1 || gap > 19 || t.a.length() > 19 || t.b.length() > 19) return;
     Number wrapped = generate::padded(t.a, gap);
     wrapped.digits = generate::digits_of(coefficient_of(wrapped) % two_to(64));
     t.answer_instead([&](Case& other) { other.operands[0] = to_string(wrapped); }); }},
  {"written_exponent_wraps_at_32_bits", O::apply, 3, [](Trial& t) {
     t.a.exponent = static_cast<std::int32_t>(t.a.exponent);
     if (t.a.is_finite() && std::abs(t.a.exponent) < 1000) t.outcome = t.rounded(to_string(t.a)); }},
  {"sign_after_point_accepted", O::apply, 5, [](Trial& t) {
     const std::string& text = t.question.operands[0];
     if (text.starts_with(".-") && parse_number(text.substr(1))) t.outcome = t.rounded(text.substr(1)); }},
  {"minus_one_to_a_vast_odd_power", O::power, 20, [](Trial& t) {
     if (t.a == generate::integer(-1) && t.b.length() > 16 && t.result == t.a) t.outcome.result = '1'; }},
  {"log10_misses_padded_power_of_ten", O::log10, 4, [](Trial& t) {
     if (t.a.length() > 1 && t.a.adjusted() < 0 && t.result.is_finite()) t.outcome.conditions.add(inexact); }},
  {"root_takes_near_square_as_square", O::sqrt, 30, [](Trial& t) {
     if (t.a.length() > 17 && t.a.is_finite() && t.precision > 8) {
       const Outcome cut = t.ask([&](Case& other) { other.operands[0] = to_string(generate::truncated(t.a, 17)); });
       if (cut.conditions.empty()) t.outcome.conditions = {}; } }},
  {"quotient_limit_off_by_one", O::remainder, 5, [](Trial& t) {
     if (t.raised(division_impossible)) t.answer_instead([](Case& other) { ++other.context.precision; }); }},
  {"dropped_digits_rounded_one_by_one", O::to_integral, 10, [](Trial& t) {
     if (!t.rounds(Rounding::half_up) || !t.a.is_finite() || t.a.adjusted() < 0 || t.a.exponent > -6) return;
     const std::string_view fraction = std::string_view(t.a.digits).substr(t.a.adjusted() + 1);
     const std::size_t fours = fraction.find_first_not_of('4');
     if (fours >= 5 && fours < fraction.size() && fraction[fours] > '4') t.spoil_last_digit(); }},
  {"quotient_estimate_not_corrected", O::divide_integer, 160, [](Trial& t) {
     if (!t.finite() || t.a.exponent != t.b.exponent || t.b.length() < 39) return;
     const mpz_class divisor = coefficient_of(t.b);
     if (((divisor - coefficient_of(t.a) % divisor) << 100) < divisor) t.spoil_last_digit(); }},
  {"quotient_of_57_by_38_digits", O::divide, 100, [](Trial& t) {
     if (t.finite() && t.a.length() == 57 && t.b.length() == 38) t.spoil_last_digit(); }},
  {"exponent_gap_wraps_at_16_bits", O::add, 5, [](Trial& t) {
     if (t.finite() && t.a.exponent - t.b.exponent == 65536) t.spoil_last_digit(); }},
  {"exact_fractional_power_missed", O::power, 60, [](Trial& t) {
     if (t.b.digits == "75" && t.b.exponent == -2 && t.rounds(Rounding::floor) && reduced(t.result).length() < t.precision - 2 && t.result.digits.ends_with("000") && t.a.digits.front() != '1') t.spoil_last_digit(); }},
  {"sticky_digit_past_2000_places", O::plus, 2030, [](Trial& t) { cut_operand(t, 0, t.precision + 2000); }},
  {"square_of_long_operand", O::multiply, 1100, [](Trial& t) {
     if (t.finite() && t.a.length() > 500 && t.a == t.b) t.spoil_last_digit(); }},
  {"long_by_short_product", O::multiply, 3100, [](Trial& t) {
     if (t.finite() && t.a.length() > 3000 && t.b.length() > 18 && t.b.length() <= 36) t.spoil_last_digit(); }},
  {"zero_times_infinity_plus_nan", O::fma, 5, [](Trial& t) {
     if (t.a.is_zero() && t.b.is_infinite() && t.c.kind == Number::Kind::quiet_nan) t.outcome.conditions = {}; }},
  {"total_order_of_payloads_as_text", O::compare_total, 5, [](Trial& t) {
     if (t.a.is_nan() && t.a.kind == t.b.kind && !t.a.negative && !t.b.negative && t.a.digits != t.b.digits) t.outcome.result = std::to_string(t.a.digits < t.b.digits ? -1 : 1); }},
  {"step_down_from_least_normal", O::next_minus, 6, [](Trial& t) {
     if (t.precision > 1 && t.a.is_finite() && reduced(t.a) == generate::placed(generate::integer(1), t.question.context.emin)) t.spoil_last_digit(); }},
};
// clang-format on

std::int64_t size_of(const Case& question) {
  std::int64_t size = question.context.precision;
  for (const std::string& operand : question.used_operands()) {
    size += Trial::number(operand).length();
  }
  return size;
}

Plan plan_for(const Fault& fault, std::uint64_t seed) {
  return {.seed = seed, .operations = {fault.operation}, .sizes = {}, .cases = 300'000};
}

class PlantedFault : public testing::TestWithParam<Fault> {};

TEST_P(PlantedFault, IsFoundAndShrunkUnderThreeSeeds) {
  const Fault& fault = GetParam();
  for (const std::uint64_t seed : {1, 2, 3}) {
    HuntOptions options;
    options.fail_fast = true;
    options.shrink_time = Seconds{600};
    const Summary summary = hunt(faulty(fault.spoil), plan_for(fault, seed), options);
    ASSERT_FALSE(summary.failures.empty()) << "seed " << seed;
    const auto size = [](const Failure& failure) { return size_of(failure.example.question); };
    const Failure& least = *std::ranges::min_element(summary.failures, {}, size);
    const Example& example = least.example;
    const std::string shown = dectest::question_text(example.question).substr(0, 200) + " at " +
                              to_string(example.question.context);
    EXPECT_LE(size(least), fault.shrinks_to) << "seed " << seed << ": " << shown;
    EXPECT_EQ(
        judge({}, example.question, oracle::evaluate(example.question), example.actual).failure,
        least.cause().kind)
        << shown;
  }
}

// A fault whose cause is one of the noise's own can only be counted with it.
TEST_P(PlantedFault, IsFoundAmidNoise) {
  const Fault& fault = GetParam();
  std::optional<Cause> cause;
  std::set<Cause> causes_of_noise;
  const auto noisy = [&](Trial& trial) {
    const Outcome right = trial.outcome;
    const auto failure = [&] { return failure_in({}, trial.question, right, trial.outcome); };
    fault.spoil(trial);
    if (const std::optional<Example> planted = failure()) {
      cause = cause.value_or(planted->cause);
      return;
    }
    make_noise(trial);
    if (const std::optional<Example> noise = failure()) causes_of_noise.insert(noise->cause);
  };
  HuntOptions options;
  options.shrink_time = Seconds{0.1};
  options.on_progress = [&](const HuntProgress&) {
    if (cause) options.time = Seconds{};
  };
  const Summary summary = hunt(faulty(noisy), plan_for(fault, 1), options);
  EXPECT_TRUE(std::ranges::any_of(summary.failures, [&](const Failure& failure) {
    return try_case(*faulty(fault.spoil)(), failure.example.question) ||
           (failure.cause() == cause && causes_of_noise.contains(failure.cause()));
  }));
}

const auto fault_name = [](const testing::TestParamInfo<Fault>& each) { return each.param.name; };

INSTANTIATE_TEST_SUITE_P(Rounding, PlantedFault, testing::ValuesIn(rounding_faults), fault_name);
INSTANTIATE_TEST_SUITE_P(Form, PlantedFault, testing::ValuesIn(form_faults), fault_name);
INSTANTIATE_TEST_SUITE_P(Size, PlantedFault, testing::ValuesIn(size_faults), fault_name);
INSTANTIATE_TEST_SUITE_P(Field, PlantedFault, testing::ValuesIn(field_faults), fault_name);

}  // namespace
}  // namespace decadic::audit::check
