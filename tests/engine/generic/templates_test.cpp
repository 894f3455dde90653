// Code that is written for any number type.

#include <Eigen/LU>
#include <cmath>

#if __has_include(<boost/math/tools/roots.hpp>)  // scripts/setup needs micromamba to get Boost.
#include <boost/math/tools/roots.hpp>
#define HAS_BOOST
#endif

#include "engine/api/samples.hpp"

/// Outside the namespace, so that only argument-dependent lookup finds the names there.
template <class Real>
std::array<double, 17> cmath_of(const Real& x, const Real& y) {
  using namespace std;
  Real whole{};
  const Real part = modf(x, &whole);
  const std::array<Real, 17> values{
      fabs(x),      copysign(y, x), fmax(x, y), fmin(x, y),   fmod(x, y), log(y),
      pow(y, x),    round(x),       rint(x),    nearbyint(x), floor(x),   sqrt(y),
      fma(x, y, x), exp(x),         part,       whole,        abs(x)};
  EXPECT_TRUE(isfinite(x) && isnormal(y) && !isnan(x) && !isinf(x) && !isunordered(x, y));
  EXPECT_EQ(signbit(x), x < 0);
  std::array<double, 17> doubles{};
  std::ranges::transform(values, doubles.begin(), [](const Real& v) { return double(v); });
  return doubles;
}

namespace decadic {
namespace {

TEST(Generic, CmathNamesMeanWhatTheyDoForDoubles) {
  for (const double x : {-2.5, 0.5, 3.5, 7.25, -0.125, 3.0}) {
    const auto expected = cmath_of(x, 1.75);
    const auto actual = cmath_of(from_double_exact(x), 1.75_d);
    for (std::size_t i = 0; i < actual.size(); ++i) {
      EXPECT_DOUBLE_EQ(actual[i], expected[i]) << "function " << i << " of " << x;
    }
  }
  EXPECT_EQ(text(scalbn(1.5_d, 3)), "1.5E+3");
  EXPECT_EQ(nextafter(1_d, 2_d), 1 + std::numeric_limits<Decimal>::epsilon());
}

TEST(Generic, EigenFindsTheRankOfASingularMatrix) {
  Eigen::Matrix<Decimal, Eigen::Dynamic, Eigen::Dynamic> matrix(3, 3);
  matrix << 0.1_d, 0.2_d, 0.3_d, 0.4_d, 0.5_d, 0.6_d, 0.7_d, 0.8_d, 0.9_d;
  EXPECT_EQ(matrix.fullPivLu().rank(), 2);
  matrix(2, 2) += 1E-30_d;
  EXPECT_EQ(matrix.fullPivLu().rank(), 3);
}

#ifdef HAS_BOOST
TEST(Generic, BoostFindsARateOfReturn) {
  const auto present_value = [](const Decimal& rate) {
    return -1000 + 550 / (1 + rate) + 605 / pow(1 + rate, 2);
  };
  namespace tools = boost::math::tools;
  const tools::eps_tolerance<Decimal> tolerance;
  std::array<std::uintmax_t, 2> steps{30, 30};
  for (const auto& [low, high] :
       {tools::bisect(present_value, 0_d, 1_d, tolerance),
        tools::toms748_solve(present_value, 0_d, 1_d, tolerance, steps[0]),
        tools::bracket_and_solve_root(present_value, 0.03_d, 2_d, false, tolerance, steps[1])}) {
    EXPECT_EQ(round_to_places(low, 35), 0.1_d);
    EXPECT_EQ(round_to_places(high, 35), 0.1_d);
  }
}
#endif

}  // namespace
}  // namespace decadic
