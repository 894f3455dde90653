// Each estimate lies within the error that it states, as MPFR sees it.

#include <gtest/gtest.h>
#include <mpfr.h>

#include <future>

#include "decadic/text.hpp"
#include "engine/elementary/in_limbs.hpp"
#include "engine/elementary/in_words.hpp"
#include "engine/elementary/operand.hpp"
#include "engine/elementary/operands.hpp"

namespace decadic::detail {
namespace {

using audit::Random;
using test::log_operand;
using test::signed_number;

/// A binary float with 60 digits more than those asked for.
class Float {
 public:
  Float(const std::string& text, I64 digits) {
    mpfr_set_emin(mpfr_get_emin_min());
    mpfr_set_emax(mpfr_get_emax_max());
    mpfr_init2(value_, (digits + 60) * 10 / 3);
    mpfr_set_str(value_, text.c_str(), 10, MPFR_RNDN);
  }
  Float(const Float&) = delete;
  ~Float() { mpfr_clear(value_); }
  operator mpfr_ptr() { return value_; }

 private:
  mpfr_t value_;
};

/// A function as MPFR computes it, from one operand or two.
struct Truth {
  int (*function)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);  ///< Null for power.
  std::string x;
  std::string y = "0";

  I64 operand_digits() const { return static_cast<I64>(x.size() + y.size()); }

  void store(Float& value, I64 digits) const {
    Float a(x, digits + operand_digits());
    Float b(y, digits + operand_digits());
    function != nullptr ? function(value, a, MPFR_RNDN) : mpfr_pow(value, a, b, MPFR_RNDN);
  }
};

template <int N>
void expect_enclosed(const Ball<N>& ball, const Truth& truth) {
  constexpr I64 digits = 20 * N + 20;
  Float distance("0", digits);
  truth.store(distance, digits);
  Float scale(fmt::format("{}1E{}", ball.negative ? "-" : "", -ball.exponent), digits);
  mpfr_mul(distance, distance, scale, MPFR_RNDN);
  for (int i = N; i >= 0; --i) {
    mpfr_sub_ui(distance, distance, ball.value[i], MPFR_RNDN);
    mpfr_mul_2ui(distance, distance, i == 0 ? 0 : 64, MPFR_RNDN);
  }
  EXPECT_LT(mpfr_cmpabs_ui(distance, ball.error), 0) << N << ": " << truth.x << " " << truth.y;
}

void expect_close(Term<Natural> estimate, I64 digits, const Truth& truth) {
  Float ratio("0", digits);
  truth.store(ratio, digits);
  mpfr_div(ratio, ratio, Float(to_string(packed(std::move(estimate))), digits), MPFR_RNDN);
  mpfr_sub_ui(ratio, ratio, 1, MPFR_RNDN);
  EXPECT_LT(mpfr_cmpabs(ratio, Float(fmt::format("1E-{}", digits), 0)), 0)
      << digits << ": " << truth.x.substr(0, 200) << " " << truth.y.substr(0, 200);
}

template <int N>
Ball<N> ln_ball(const Decimal& x) {
  return ln_in_words<N>(to_ball<N>(x, adjusted(x)).value, adjusted(x));
}

template <int N>
void check_words() {
  Random random{N};
  for (int i = 0; i < 1000; ++i) {
    const I64 longest = random.pick({9, 19, 38, 20 * N, 200});
    const std::string t =
        signed_number(random, longest, i % 4 == 0 ? -20 * N - 5 : -2, i % 2 == 0 ? 1 : 11);
    expect_enclosed(exp_in_words(to_ball<N>(Decimal{t})), {mpfr_exp, t});

    const std::string x = log_operand(random, longest, i % 2 == 0 ? 100 : word_range - 1);
    const Ball<N> log = ln_ball<N>(Decimal{x});
    expect_enclosed(log, {mpfr_log, x});
    expect_enclosed(over_ln_10(log), {mpfr_log10, x});

    const I64 highest = word_range_digits - 3 - std::max<I64>(LogArgument(Decimal{x}).magnitude, 0);
    const std::string y = signed_number(random, longest, -5, highest);
    expect_enclosed(exp_in_words(to_ball<N>(Decimal{y}) * log), {nullptr, x, y});
  }
}

// This comes first, so that the threads find the tables empty.
TEST(ElementaryBounds, ThreadsFillTheTablesTogether) {
  const Decimal x{"123.456789012345678901"};
  const auto estimate = [&x](I64 digits) {
    return log10_in_limbs(real(Unpacked(x).term()), 0, digits);
  };
  for (I64 digits = 20; digits < 12'000; digits *= 2) {
    std::array<std::future<Term<Natural>>, 4> logs;
    for (I64 i = 0; i < 4; ++i)
      logs[i] = std::async(std::launch::async, estimate, digits + i * digits / 4);
    for (I64 i = 0; i < 4; ++i)
      expect_close(logs[i].get(), digits + i * digits / 4, {mpfr_log10, to_string(x)});
  }
}

TEST(ElementaryBounds, BallsHoldTheTrueValue) {
  []<int... I>(std::integer_sequence<int, I...>) {
    (check_words<I + 1>(), ...);
  }(std::make_integer_sequence<int, most_words>{});
}

TEST(ElementaryBounds, EveryFirstStepAndDecadeEdgeReduces) {
  for (int i = 1; i < 10'000; ++i) {
    const std::string t = fmt::format("{}E-3", i - 5000);
    expect_enclosed(exp_in_words(to_ball<1>(Decimal{t})), {mpfr_exp, t});
    const std::string x = fmt::format("{}E-3", i);
    expect_enclosed(ln_ball<1>(Decimal{x}), {mpfr_log, x});
  }
  for (const std::string t :
       {"2.30258509299404568401799145468436420760", "2.30258509299404568401799145468436420761",
        "230258509299.404568401799145468436420760", "230258509299.404568401799145468436420761"}) {
    for (const std::string& text : {t, "-" + t}) {
      expect_enclosed(exp_in_words(to_ball<2>(Decimal{text})), {mpfr_exp, text});
    }
  }
}

void check_limbs(Random& random, I64 digits) {
  const I64 longest = random.one_in(4) ? 2 * digits + 40 : digits;
  const std::string t =
      signed_number(random, longest, random.one_in(4) ? -digits : -2, random.pick({0, 2, 17}));
  expect_close(exp_in_limbs(real(Unpacked(Decimal{t}).term()), digits), digits, {mpfr_exp, t});

  const std::string x = log_operand(random, longest, random.pick<I64>({100, max_exponent / 10}));
  const Decimal base{x};
  const Unpacked unpacked(base);
  const Real a = real(unpacked.term());
  const I64 magnitude = LogArgument(base).magnitude;
  expect_close(ln_in_limbs(a, magnitude, digits), digits, {mpfr_log, x});
  expect_close(log10_in_limbs(a, magnitude, digits), digits, {mpfr_log10, x});

  const std::string y = signed_number(random, longest, -magnitude - 5, 14 - magnitude);
  expect_close(power_in_limbs(a, magnitude, real(Unpacked(Decimal{y}).term()), digits), digits,
               {nullptr, x, y});

  const I64 size = random.log_between(1, power_of_ten<U64>(std::clamp<I64>(16 - magnitude, 0, 18)));
  const I64 count = negate_if(random.one_in(2), size);
  expect_close(integer_power_in_limbs(a, count, digits), digits,
               {nullptr, x, std::to_string(count)});
}

TEST(ElementaryBounds, LimbEstimatesHaveTheirDigits) {
  Random random{7};
  for (int i = 0; i < 2000; ++i) check_limbs(random, random.log_between(2, 1200));
}

TEST(ElementaryBounds, LongEstimatesHaveTheirDigits) {
  Random random{8};
  for (const I64 digits : {2500, 4000, 6000, 9000, 30'000}) check_limbs(random, digits);
}

TEST(ElementaryBounds, MagnitudeBracketsTheLogarithm) {
  Random random{9};
  for (int i = 0; i < 3000; ++i) {
    const std::string x = log_operand(random, 80, 2000);
    const I64 magnitude = LogArgument(Decimal{x}).magnitude;
    Float log("0", 0);
    Truth{mpfr_log, x}.store(log, 0);
    EXPECT_GT(mpfr_cmpabs(log, Float(fmt::format("0.25E{}", magnitude), 0)), 0) << x;
    EXPECT_LT(mpfr_cmpabs(log, Float(fmt::format("26E{}", magnitude), 0)), 0) << x;
  }
}

}  // namespace
}  // namespace decadic::detail
